import { randomInt } from "node:crypto";

export const LONGEST_NAME = 12;

/** For those who come with no name of their own: by invitation, or as `root`. */
const NICKNAMES = ["wax", "groove", "stylus", "bside", "dubplate", "acetate", "slipmat", "tonearm", "runout", "sleeve"];

/** Names that would pose as the server. */
const RESERVED = /^(root|admln|server|system|announcer|autopllot|demo|bot\d*l?|guest)$/;

/** Letters, digits, `-` and `_`. In a wider alphabet one name could be made to look exactly like another. */
export function cleanName(text: string): string {
  const plain = text.slice(0, 100).normalize("NFKD");
  return plain
    .replace(/[^\w-]/g, "")
    .replace(/^[-_]+/, "")
    .slice(0, LONGEST_NAME);
}

/** What to tell someone who has typed a name that is not clean, or null. */
export function faultInName(name: string): string | null {
  return name !== "" && cleanName(name) === name ? null : "Use letters a to z, digits, - and _.";
}

/** The same for two names that could be taken for each other. */
export function skeletonOf(name: string): string {
  const bare = name.toLowerCase().replace(/[-_]/g, "");
  return bare
    .replace(/[i1]/g, "l")
    .replaceAll("0", "o")
    .replaceAll("5", "s")
    .replaceAll("rn", "m")
    .replaceAll("vv", "w");
}

export function isAllowedName(name: string): boolean {
  const skeleton = skeletonOf(name);
  return skeleton !== "" && !RESERVED.test(skeleton);
}

/** Always the same for an id, which is in hexadecimal. */
export function nicknameFor(id: string): string {
  return NICKNAMES[Number.parseInt(id.slice(0, 4), 16) % NICKNAMES.length] ?? "";
}

/** Clean names without end, the nearest to the one that is wanted first. */
export function* namesNear(wanted: string): Generator<string, never> {
  const clean = cleanName(wanted);
  const stem = isAllowedName(clean) ? clean : (NICKNAMES[randomInt(NICKNAMES.length)] ?? "");
  yield stem;
  for (let count = 2; ; count++) {
    const suffix = `${count < 10 ? count : randomInt(count ** 3)}`;
    yield stem.slice(0, LONGEST_NAME - suffix.length) + suffix;
  }
}

/** Who has which name. No two look alike. */
export class NameRegistry {
  readonly #byId = new Map<string, string>();
  readonly #owners = new Map<string, string>();

  of(id: string): string | undefined {
    return this.#byId.get(id);
  }

  /** Whether this player could have exactly this clean name. */
  isFree(id: string, name: string): boolean {
    return isAllowedName(name) && (this.#owners.get(skeletonOf(name)) ?? id) === id;
  }

  /** Gives the player the nearest free name to the one that they want, in place of any that they had. */
  claim(id: string, wanted: string): string {
    const near = namesNear(wanted);
    let name = near.next().value;
    while (!this.isFree(id, name)) name = near.next().value;
    this.release(id);
    this.#byId.set(id, name);
    this.#owners.set(skeletonOf(name), id);
    return name;
  }

  release(id: string): void {
    this.#owners.delete(skeletonOf(this.#byId.get(id) ?? ""));
    this.#byId.delete(id);
  }
}
