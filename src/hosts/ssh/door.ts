import type { Socket } from "node:net";
import type { ParsedKey } from "ssh2";
import type { Clock } from "#arcade/clock.ts";
import type { OpenDoor, ServerDoor } from "../server/arcade.ts";
import type { PendingConnection } from "../server/connection-registry.ts";
import { type Caller, type ListenAddress, listenOn } from "../server/listener.ts";
import { SshConnection } from "./connection.ts";
import { loadHostKey } from "./host-key.ts";
import { IDENT_LINE, plainDisconnect } from "./protocol.ts";

/** How long a client that is rejected has to read why. */
const REJECTED_LINGER_MS = 1000;

const NO_HEADER = "This address is in --trust-proxy, so it must send a PROXY header.";

interface SshDoorOptions extends ListenAddress {
  readonly compresses: boolean;
  /** In place of the folder's. */
  readonly hostKey?: ParsedKey;
}

export function sshDoor({ compresses, hostKey: givenKey, ...where }: SshDoorOptions): OpenDoor {
  return async (options): Promise<ServerDoor> => {
    const { folder, clock, log } = options;
    const hostKey = givenKey ?? (await loadHostKey(folder));
    const { port, onCaller, close } = await listenOn(where, options);
    const pendingOf = ({ socket, address }: Caller): PendingConnection => ({
      address,
      reject: (message): void => reject(socket, message, clock),
      accept: (context): SshConnection => new SshConnection(socket, { ...options, ...context, hostKey, compresses }),
    });
    const onConnection: ServerDoor["onConnection"] = (listener): void =>
      onCaller((caller) => {
        if (caller.lacksProxyHeader) {
          log(`refused ${caller.address}: ${NO_HEADER}`);
          reject(caller.socket, NO_HEADER, clock);
        } else listener(pendingOf(caller));
      });
    return { port, onConnection, close };
  };
}

/** Says why without a handshake, which is the costly part of a connection. */
function reject(socket: Socket, message: string, clock: Clock): void {
  const cancel = clock.after(REJECTED_LINGER_MS, () => socket.destroy());
  socket.on("close", cancel);
  socket.resume().end(Buffer.concat([IDENT_LINE, plainDisconnect("too many connections", message)]));
}
