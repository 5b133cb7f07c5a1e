import type { NodeAddress, NodeEntry } from "#arcade/online/other-nodes.ts";

/** A node that has been silent for so long is taken to be dead. */
export const LEASE_MS = 7000;

/** What the nodes of an arcade know of each other. Any call may reject, while the database is away. */
export interface SharedDirectory {
  /**
   * Renews a node's lease, and returns the other nodes that hold one. Its `keys` are what leads to it: its players'
   * ids, and the codes and tokens that open something there.
   */
  renew(node: NodeEntry, keys: ReadonlySet<string>): Promise<NodeEntry[]>;
  release(nodeId: string): Promise<void>;
  /** Another node that has this key. */
  holderOf(key: string, askerId: string): Promise<NodeAddress | null>;
}
