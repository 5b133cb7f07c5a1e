import { Alarm, type Clock } from "#arcade/clock.ts";
import type { Channel } from "../server/channel.ts";
import type { LinkReport } from "./relay-protocol.ts";

/** A queue is reported in steps of this, so that a link that keeps up is never reported on. */
const STEP_BYTES = 8 * 1024;
const RECHECK_MS = 50;
/** In a smaller write, the cost is mostly the packet's. */
const LEAST_TELLING_BYTES = 1024;

/** Writes to a relayed client, and reports how their link takes it: the relay's own socket would hide a slow one. */
export class LinkGauge {
  readonly #channel: Channel;
  readonly #clock: Clock;
  readonly #send: (report: LinkReport) => void;
  readonly #recheck: Alarm;
  #last: LinkReport = { type: "link", backlog: 0, unconsumed: 0, byteCost: 1 };
  #byteCost = 0;

  constructor(channel: Channel, clock: Clock, send: (report: LinkReport) => void) {
    this.#channel = channel;
    this.#clock = clock;
    this.#send = send;
    this.#recheck = new Alarm(clock, () => this.#report());
  }

  write(bytes: Uint8Array): void {
    const before = this.#channel.linkBytes;
    this.#channel.write(bytes);
    // Frames are paced by their sizes in proportion, but a bandwidth probe by its true one, and it compresses worst.
    const cost = (this.#channel.linkBytes - before) / bytes.length;
    if (bytes.length >= LEAST_TELLING_BYTES) this.#byteCost = Math.max(this.#byteCost, cost);
    this.#report();
  }

  stop(): void {
    this.#recheck.clear();
  }

  #report(): void {
    const channel = this.#channel;
    const backlog = inSteps(channel.backlog);
    // Only sound is paced by it.
    const unconsumed = channel.window ? 0 : inSteps(channel.unconsumed);
    const byteCost = this.#byteCost || 1;
    if (backlog + unconsumed > 0 && !this.#recheck.isSet) this.#recheck.setFor(this.#clock.nowMs() + RECHECK_MS);
    if (backlog === this.#last.backlog && unconsumed === this.#last.unconsumed && byteCost === this.#last.byteCost)
      return;
    this.#last = { type: "link", backlog, unconsumed, byteCost };
    this.#send(this.#last);
  }
}

function inSteps(bytes: number): number {
  return bytes - (bytes % STEP_BYTES);
}
