import { newSecret } from "#arcade/online/codes.ts";
import { type ExpiringValues, keyForSecret } from "./expiring-values.ts";
import { limitGuesses } from "./guess-limit.ts";

/** Longer than an evening's play, and short enough that one seen in a photograph is dead by morning. */
export const SOUND_LINK_LIFE_MS: number = 6 * 60 * 60_000;

/** Tokens that let a browser hear one player's game, and do nothing else. */
export class SoundLinks {
  readonly #values: ExpiringValues;

  constructor(values: ExpiringValues) {
    this.#values = values;
  }

  async issue(playerId: string): Promise<string> {
    const token = newSecret();
    await this.#values.put(keyForSecret("sound", token), `${playerId} ${Date.now()}`, SOUND_LINK_LIFE_MS);
    return token;
  }

  /** Whom it listens to and for how much longer, or null. Throws a `UserError` at a network that keeps guessing. */
  async open(token: string, network: string): Promise<{ playerId: string; lifeMs: number } | null> {
    const value = await limitGuesses(this.#values, network, () => this.#values.get(keyForSecret("sound", token)));
    const [playerId, issuedMs] = value?.split(" ") ?? [];
    return playerId ? { playerId, lifeMs: Number(issuedMs) + SOUND_LINK_LIFE_MS - Date.now() } : null;
  }
}
