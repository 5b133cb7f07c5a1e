import { once } from "node:events";
import { createServer } from "node:http";

/**
 * A global setup for a server that a whole run shares. It starts when a test first asks for its address, at the URL in
 * this variable, so other runs do not wait for it. `start` gives its `url`, and a way to `remove` it.
 */
export async function onDemand(variable, start) {
  let started;
  const asked = createServer(async (_request, response) => {
    started ??= start();
    response.end(await started.then(({ url }) => url, String));
  });
  await once(asked.listen(0, "127.0.0.1"), "listening");
  process.env[variable] = `http://127.0.0.1:${asked.address().port}/`;
  return async () => {
    asked.close();
    await (await started)?.remove();
  };
}
