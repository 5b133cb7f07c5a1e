/** What one player's night has come to, for the set list. It survives JSON. */
export interface NightTotals {
  /** In play: a pick or a freeze does not count. */
  ticks: number;
  kills: number;
  bestHype: number;
  /** The vibe lost to each cause, but for the steady drain. */
  readonly harm: Record<string, number>;
}

/** A copy, so that a checkpoint's totals stand still. Without any to copy, those of a night that has just begun. */
export function copyOfTotals(totals?: Readonly<NightTotals>): NightTotals {
  return { ticks: 0, kills: 0, bestHype: 1, ...totals, harm: { ...totals?.harm } };
}

export function countHarm({ harm }: NightTotals, cause: string, vibe: number): void {
  harm[cause] = (harm[cause] ?? 0) + vibe;
}
