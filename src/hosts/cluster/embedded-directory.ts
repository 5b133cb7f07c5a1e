import type { Clock } from "#arcade/clock.ts";
import { addressOf, type NodeAddress, type NodeEntry } from "#arcade/online/other-nodes.ts";
import { LEASE_MS, type SharedDirectory } from "./shared-directory.ts";

interface Entry {
  readonly node: NodeEntry;
  readonly keys: ReadonlySet<string>;
  readonly untilMs: number;
}

/** The directory of an arcade that is all in one process. */
export class EmbeddedDirectory implements SharedDirectory {
  readonly #clock: Clock;
  readonly #leaseMs: number;
  readonly #leases = new Map<string, Entry>();

  constructor(clock: Clock, leaseMs: number = LEASE_MS) {
    this.#clock = clock;
    this.#leaseMs = leaseMs;
  }

  async renew(node: NodeEntry, keys: ReadonlySet<string>): Promise<NodeEntry[]> {
    this.#leases.set(node.id, { node, keys, untilMs: this.#clock.nowMs() + this.#leaseMs });
    return this.#leasesBeside(node.id).map((lease) => lease.node);
  }

  async release(nodeId: string): Promise<void> {
    this.#leases.delete(nodeId);
  }

  async holderOf(key: string, askerId: string): Promise<NodeAddress | null> {
    const node = this.#leasesBeside(askerId).find(({ keys }) => keys.has(key))?.node;
    return node ? addressOf(node) : null;
  }

  #leasesBeside(nodeId: string): Entry[] {
    return [...this.#leases.values()].filter(
      ({ node, untilMs }) => node.id !== nodeId && untilMs > this.#clock.nowMs(),
    );
  }
}
