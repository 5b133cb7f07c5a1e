import { Simulation } from "#arcade/simulation.ts";

const played = new Set<WeakRef<object>>();
const known = new WeakSet<object>();

/** Of every cabinet, in this process. */
export const games = {
  ticks: 0,
  /** Those whose state has outlived the last collection. One is a leak too small to see in megabytes. */
  countHeld() {
    for (const game of played) if (!game.deref()) played.delete(game);
    return played.size;
  },
};

const { tick } = Simulation.prototype;
Simulation.prototype.tick = function (nowMs) {
  games.ticks++;
  if (!known.has(this)) played.add(new WeakRef(this.state));
  known.add(this);
  tick.call(this, nowMs);
};
