import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { onTestFinished } from "vitest";

/** A way to a port that carries so many bytes a millisecond to the client. */
export async function narrowLinkTo(port: number, bytesPerMs: number) {
  const server = createServer({ noDelay: true }, async (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    near
      .on("error", () => {})
      .on("close", () => far.destroy())
      .pipe(far);
    try {
      for await (const bytes of far) {
        for (let at = 0; at < bytes.length; at += 100)
          near.write(await pause(100 / bytesPerMs, bytes.subarray(at, at + 100)));
      }
    } catch {}
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}
