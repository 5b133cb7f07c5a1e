import { Alarm, type Clock } from "#arcade/clock.ts";
import type { Directory } from "#arcade/online/directory.ts";
import type { NodeAddress } from "#arcade/online/other-nodes.ts";
import { UserError } from "#arcade/user-error.ts";
import { type Log, traceOf } from "../server/log.ts";
import type { SharedDirectory } from "./shared-directory.ts";

const RENEWAL_MS = 1000;
/** A new code must work on every node before anyone can type it, and yet a crowd that arrives costs few queries. */
const LEAST_GAP_MS = 50;
/** Less than another node waits for this one, before it serves a caller itself. */
const LONG_GAP_MS = 3000;

export interface LeaseParts {
  readonly self: NodeAddress;
  readonly shared: SharedDirectory;
  readonly directory: Directory;
  readonly clock: Clock;
  readonly log: Log;
  /** All that leads to this node just now. */
  keys(): ReadonlySet<string>;
  /** This node was frozen or cut off, so its players may have come in elsewhere. If this rejects, it is called again. */
  afterGap(): Promise<void>;
}

/** Keeps this node in the shared directory, and the other nodes in this one's lobby. */
export class Lease {
  readonly #parts: LeaseParts;
  readonly #check: Alarm;
  readonly #stopListening: () => void;
  #renewal: Promise<void> | null = null;
  #renewedMs = Number.NEGATIVE_INFINITY;
  #heardMs = Number.POSITIVE_INFINITY;
  #keys: ReadonlySet<string> = new Set();
  #hadRoom = true;

  constructor(parts: LeaseParts) {
    this.#parts = parts;
    this.#check = new Alarm(parts.clock, () => this.#renewIfDue());
    this.#stopListening = parts.directory.onChange(() => this.#checkSoon());
  }

  /** Never rejects. */
  renew(): Promise<void> {
    this.#renewal ??= this.#exchange().then(() => {
      this.#renewal = null;
      this.#checkSoon();
    });
    return this.#renewal;
  }

  async release(): Promise<void> {
    const { shared, self } = this.#parts;
    this.#stopListening();
    await this.#renewal;
    this.#check.clear();
    // Then the lease runs out by itself.
    await shared.release(self.id).catch(() => {});
  }

  #checkSoon(): void {
    if (!this.#renewal) this.#check.setFor(this.#renewedMs + LEAST_GAP_MS);
  }

  #renewIfDue(): void {
    const { clock, directory, keys } = this.#parts;
    const dueMs = this.#renewedMs + RENEWAL_MS;
    const isNews = this.#hadRoom !== (directory.load !== null) || [...keys()].some((key) => !this.#keys.has(key));
    if (isNews || clock.nowMs() >= dueMs) void this.renew();
    else this.#check.setFor(dueMs);
  }

  async #exchange(): Promise<void> {
    const { self, shared, directory, clock, log, keys, afterGap } = this.#parts;
    this.#renewedMs = clock.nowMs();
    try {
      const games = [...directory.listings].filter(({ hostId }) => hostId !== null).map(({ entry }) => entry);
      const node = { ...self, players: directory.presences.size, load: directory.load, games };
      this.#keys = keys();
      this.#hadRoom = node.load !== null;
      directory.hearOf(await shared.renew(node, this.#keys));
      if (clock.nowMs() - this.#heardMs > LONG_GAP_MS) await afterGap();
      this.#heardMs = this.#renewedMs;
    } catch (error) {
      if (!(error instanceof UserError)) log(`cannot renew this node's lease: ${traceOf(error)}`);
      // With no ticket to be had, their games could not be reached.
      directory.hearOf([]);
    }
  }
}
