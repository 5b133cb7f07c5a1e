import type { Errand } from "#arcade/lobby/program.ts";
import type { Identity } from "#arcade/online/online-player.ts";
import type { NodeAddress } from "#arcade/online/other-nodes.ts";
import type { Storage } from "#store/storage.ts";

/** A player on their way from one node's lobby to a game on another. */
export interface MovingPlayer {
  readonly player: Identity;
  /** All that a guest has saved, by file name, since it is nowhere else. */
  readonly files: readonly (readonly [name: string, text: string])[];
  readonly errand?: Errand;
}

/** Someone who listens to a player, and has followed them to another node. */
export interface MovingListener {
  readonly listensTo: string;
  /** How long they wait for a player who is out. */
  readonly graceMs: number;
}

export type Continuation = MovingPlayer | MovingListener;

/** The node that takes a channel over, and what the channel carries on with there. */
export interface Handover {
  readonly node: NodeAddress;
  readonly continues: Continuation;
}

export async function filesIn(storage: Storage): Promise<MovingPlayer["files"]> {
  const names = [...(await storage.sizes()).keys()];
  return Promise.all(names.map(async (name) => [name, (await storage.read(name)) ?? ""] as const));
}
