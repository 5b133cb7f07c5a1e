import type { Socket } from "node:net";
import { Alarm, type Clock } from "#arcade/clock.ts";
import type { Limits } from "../server/limits.ts";
import { MeteredSocket } from "../server/metered-socket.ts";
import { ClientOpening } from "./client-opening.ts";

/** A client may use OpenSSH's name and yet wait for our list of algorithms. After this it is offered every cipher. */
const OPENING_WAIT_MS = 1000;

/** A client's socket as ssh2 gets it: metered, and with its opening held back until that is whole. */
export class SshSocket extends MeteredSocket {
  readonly opening: ClientOpening = new ClientOpening();
  readonly #clock: Clock;
  readonly #openingTimeout: Alarm;

  constructor(socket: Socket, clock: Clock, limits: Limits) {
    super(socket, clock, limits);
    this.#clock = clock;
    this.#openingTimeout = new Alarm(clock, () => this.push(this.opening.release()));
    socket.on("close", () => this.#openingTimeout.clear());
  }

  /** ssh2 writes only Buffers, asks for no callback, and checks first that it may, so a stream's upkeep is spared. */
  override write(chunk: Buffer): boolean {
    this.gather(chunk);
    return true;
  }

  protected override pass(slice: Buffer): void {
    const passed = this.opening.pass(slice);
    if (!this.opening.isHolding) this.#openingTimeout.clear();
    else if (!this.#openingTimeout.isSet) this.#openingTimeout.setFor(this.#clock.nowMs() + OPENING_WAIT_MS);
    super.pass(passed);
  }
}
