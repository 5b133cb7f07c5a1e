import { Alarm } from "#arcade/clock.ts";
import type { NodeAddress } from "#arcade/online/other-nodes.ts";
import { endlessWavHeader } from "#audio/wav.ts";
import { type Channel, refuse } from "./channel.ts";
import type { MovingListener } from "./handover.ts";
import type { ServerParts, SessionRegistry } from "./session-registry.ts";

export interface ListeningParts extends ServerParts {
  readonly sessions: SessionRegistry;
  /** The other node that a player is on, if any. */
  holderOf(playerId: string): Promise<NodeAddress | null>;
}

const CHECK_MS = 1000;
/** Among several nodes, a player who is not here may be on their way to another. */
const MOVING_MS = 3000;

export function startListening(parts: ListeningParts, channel: Channel, listener: MovingListener): void {
  if (!channel.cue) channel.write(endlessWavHeader());
  keepListening(parts, channel, listener);
}

/** Streams a player's sound, and follows them from node to node, until they have been out for too long. */
export function keepListening(parts: ListeningParts, channel: Channel, listener: MovingListener): void {
  const { loop, sessions, audio, directory, holderOf } = parts;
  const { clock } = loop;
  const { listensTo: id, graceMs } = listener;
  let seenMs = clock.nowMs();
  const check = new Alarm(clock, async () => {
    const nowMs = clock.nowMs();
    const isAlone = directory.others.count === 0;
    if (sessions.sessionOf(id)) seenMs = nowMs;
    const node = seenMs === nowMs || isAlone ? null : await holderOf(id);
    if (!channel.isOpen) return;
    if (node && channel.handOver) channel.handOver({ node, continues: listener });
    else if (nowMs - seenMs <= Math.max(graceMs, isAlone ? 0 : MOVING_MS)) check.setFor(nowMs + CHECK_MS);
    else if (channel.cue) refuse(channel, "That player has left the arcade.", 0);
    else channel.close(0);
  });
  audio.add(id, channel);
  check.setFor(seenMs + CHECK_MS);
  channel.onClose(() => check.clear());
}
