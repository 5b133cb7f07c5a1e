import * as v from "valibot";
import { JOIN_CODE_LIFE_MS, type JoinRequest } from "#arcade/online/browser-access.ts";
import { newSecret } from "#arcade/online/codes.ts";
import { type ExpiringValues, keyForSecret } from "./expiring-values.ts";
import { limitGuesses } from "./guess-limit.ts";

// A code's maker and the browser that types it may be on two nodes, so all that passes between them is three values:
// the offer, which the browser takes; its claim, which the maker takes to accept; and the maker's verdict.

/** A browser that has typed a code. */
export interface Claimant {
  readonly browserId: string;
  /** The account that it has opened until now. */
  readonly accountId: string;
  readonly label: string;
  readonly name: string;
}

const CLAIMANT: v.GenericSchema<string, Claimant> = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ browserId: v.string(), accountId: v.string(), label: v.string(), name: v.string() }),
);

/** Capitals, dashes and spaces make no difference. */
function keysOf(code: string): Record<"offer" | "claim" | "verdict", string> {
  const letters = code.toLowerCase().replace(/[^a-z0-9]/g, "");
  const key = keyForSecret("join", letters);
  return { offer: `${key} offer`, claim: `${key} claim`, verdict: `${key} verdict` };
}

/** The maker's end of one code. */
export class JoinCode {
  readonly code: string = newSecret();
  readonly #keys = keysOf(this.code);
  readonly #values: ExpiringValues;
  #isAnswered = false;

  constructor(values: ExpiringValues) {
    this.#values = values;
  }

  offer(name: string): Promise<void> {
    return this.#values.put(this.#keys.offer, name, JOIN_CODE_LIFE_MS);
  }

  /** Once the claim is taken, the browser can no longer withdraw it. */
  async claimant(how: "get" | "take"): Promise<Claimant | null> {
    const text = await this.#values[how](this.#keys.claim);
    return text === null ? null : v.parse(CLAIMANT, text);
  }

  /** Only the first answer counts, and it voids the code. */
  async answer(verdict: "joined" | "refused"): Promise<void> {
    if (this.#isAnswered) return;
    this.#isAnswered = true;
    const isUnused = (await this.#values.take(this.#keys.offer)) !== null;
    if (!isUnused) await this.#values.put(this.#keys.verdict, verdict, JOIN_CODE_LIFE_MS);
  }
}

/** The browser's end. It uses the code up, and is null if that opens nothing. */
export async function claimJoinCode(
  values: ExpiringValues,
  typed: string,
  claimant: Claimant,
  network: string,
): Promise<JoinRequest | null> {
  const keys = keysOf(typed);
  const name = await limitGuesses(values, network, () => values.take(keys.offer));
  if (name === null) return null;
  await values.put(keys.claim, JSON.stringify(claimant), JOIN_CODE_LIFE_MS);
  return {
    name,
    async verdict(): ReturnType<JoinRequest["verdict"]> {
      const verdict = await values.get(keys.verdict);
      return verdict === "joined" || verdict === "refused" ? verdict : null;
    },
    close: async (): Promise<void> => void (await values.take(keys.claim)),
  };
}
