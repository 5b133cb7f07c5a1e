import { createHash, randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";

const KEY_BYTES = 32;
/** The longest that browsers allow. Every visit starts it again. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

/** The cookie that holds a browser's key. The server keeps only the key's hash. */
export class KeyCookie {
  readonly #name: string;
  readonly #attributes: string;
  readonly #pattern: RegExp;

  constructor(isSecure: boolean) {
    // With this prefix a browser lets no other host, and no plain HTTP page, set it.
    this.#name = `${isSecure ? "__Host-" : ""}vinyl-gauntlet`;
    // Strict would keep it from the first request of someone who follows an invitation, and so replace it.
    this.#attributes = `Max-Age=${LIFE_SECONDS}; Path=/; HttpOnly; SameSite=Lax${isSecure ? "; Secure" : ""}`;
    this.#pattern = new RegExp(`(?:^|; *)${this.#name}=([0-9a-f]{${2 * KEY_BYTES}})(?:;|$)`);
  }

  /** For `Set-Cookie`: the key that the browser has, or its first. */
  renewed(request: IncomingMessage): string {
    return `${this.#name}=${this.#keyIn(request) ?? randomBytes(KEY_BYTES).toString("hex")}; ${this.#attributes}`;
  }

  /** Null for a browser that keeps no cookies. What is hashed is text, so no cookie can stand for an SSH key. */
  browserIdOf(request: IncomingMessage): string | null {
    const key = this.#keyIn(request);
    return key ? createHash("sha256").update(`browser ${key}`).digest("hex") : null;
  }

  #keyIn({ headers }: IncomingMessage): string | undefined {
    return this.#pattern.exec(headers.cookie ?? "")?.[1];
  }
}
