import { once } from "node:events";
import { connect, type Socket } from "node:net";
import ssh2, { type ClientChannel, type ConnectConfig, type PseudoTtyOptions } from "ssh2";
import { withDeadline } from "./deadline.ts";
import { LiveScreen, openScreens } from "./live-screen.ts";

const waitFor = <T>(promise: Promise<T>, missed: string) => withDeadline(promise, () => missed + openScreens());

/** ssh2's client on loopback, for what OpenSSH cannot be made to do. With no key it is a guest. */
export async function logIn(port: number, config: ConnectConfig = {}) {
  const socket = ((config.sock as Socket) ?? connect({ port, host: "127.0.0.1", noDelay: true })).on("error", () => {});
  const client = new ssh2.Client();
  const closed = new Promise<void>((resolve) => socket.on("close", () => resolve()));
  const ready = new Promise<void>((resolve, reject) => {
    client.on("ready", resolve).on("error", reject);
    client.on("close", () => reject(new Error("closed before it was ready")));
    const password = config.privateKey ? undefined : "any";
    client.connect({ sock: socket, username: "ada", password, readyTimeout: 0, ...config });
  });
  await waitFor(ready, "the login was never answered");
  return new Connection(client, socket, closed);
}

class Connection {
  readonly #closed: Promise<void>;

  constructor(
    readonly client: ssh2.Client,
    readonly socket: Socket,
    closed: Promise<void>,
  ) {
    this.#closed = closed;
  }

  get closed() {
    return waitFor(this.#closed, "the connection never closed");
  }

  shell(pty: PseudoTtyOptions = {}, env?: Record<string, string>) {
    const opened = new Promise<Shell>((resolve, reject) => {
      this.client.shell({ term: "xterm-256color", cols: 80, rows: 24, ...pty }, { env }, (error, channel) =>
        error ? reject(error) : resolve(new Shell(channel)),
      );
    });
    return waitFor(opened, "the shell never opened");
  }

  start(command: string) {
    const started = new Promise<ClientChannel>((resolve, reject) => {
      this.client.exec(command, (error, channel) => (error ? reject(error) : resolve(channel)));
    });
    return waitFor(started, `${command} never started`);
  }

  /** All that the command prints, on either stream. */
  async exec(command: string) {
    const channel = await this.start(command);
    let text = "";
    for (const stream of [channel, channel.stderr]) stream.on("data", (data: Buffer) => (text += data));
    await withDeadline(once(channel, "close"), () => `${command} never ended, after:\n${text}`);
    return text;
  }
}

/** A session with a pty, seen at 80×24. */
export class Shell extends LiveScreen {
  readonly #closed: Promise<void>;

  constructor(readonly channel: ClientChannel) {
    super({ columns: 80, rows: 24 });
    for (const stream of [channel, channel.stderr]) stream.on("data", (data: Buffer) => this.receive(data));
    this.#closed = once(channel, "close").then(() => this.end());
  }

  get closed() {
    return this.waitFor(this.#closed, "it never closed, and stayed");
  }

  type(bytes: string) {
    if (this.channel.writable) this.channel.write(bytes);
  }
}
