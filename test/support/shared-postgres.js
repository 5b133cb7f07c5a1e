import { once } from "node:events";
import { createServer } from "node:http";
import { startPostgres } from "./postgres-server.js";

/** One PostgreSQL serves a whole run. It starts when a test first asks for its URL, so other runs do not wait for it. */
export async function setup() {
  let postgres;
  const asked = createServer(async (_request, response) => {
    postgres ??= startPostgres({ fsync: "off", max_connections: 200 });
    response.end(await postgres.then(({ url }) => url, String));
  });
  await once(asked.listen(0, "127.0.0.1"), "listening");
  process.env.TEST_POSTGRES_AT = `http://127.0.0.1:${asked.address().port}/`;
  return async () => {
    asked.close();
    await (await postgres)?.remove();
  };
}
