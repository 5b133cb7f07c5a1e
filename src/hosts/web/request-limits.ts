import type { Socket } from "node:net";
import type { Clock } from "#arcade/clock.ts";
import type { Limits } from "../server/limits.ts";
import { TokenBucket } from "../server/token-bucket.ts";

// Each is for one of the `maxPerAddress` players whom an address may have, all loading the page at once.
const SOCKETS_A_PLAYER = 6;
const REQUESTS_A_PLAYER = 20;
const REQUESTS_A_PLAYER_A_SECOND = 2;

/** A new WebSocket costs a session and a whole picture, and so counts as this many requests. */
const REQUESTS_A_WEB_SOCKET = 4;
/** One that was dropped for abuse may not come straight back. */
const BARRED_MS = 5000;

/** Every allowance is dropped this often, or there would be one for each address that had ever called. */
const FORGET_AFTER_MS = 60_000;

/** What one network may ask of the browser door, before any of it is a connection that the server counts. */
export class RequestLimits {
  readonly #clock: Clock;
  readonly #players: number;
  readonly #sockets = new Map<string, number>();
  readonly #requests = new Map<string, TokenBucket>();
  readonly #barredUntilMs = new Map<string, number>();
  #forgotMs = 0;

  constructor(clock: Clock, limits: Limits) {
    this.#clock = clock;
    this.#players = limits.maxPerAddress;
  }

  /** One that is allowed counts until it closes. */
  allowsSocket(network: string, socket: Socket): boolean {
    if (this.#isBarred(network) || (this.#sockets.get(network) ?? 0) >= this.#players * SOCKETS_A_PLAYER) return false;
    this.#count(network, 1);
    socket.on("close", () => this.#count(network, -1));
    return true;
  }

  allowsRequest(network: string, isUpgrade: boolean): boolean {
    if (this.#clock.nowMs() - this.#forgotMs > FORGET_AFTER_MS) {
      this.#forgotMs = this.#clock.nowMs();
      this.#requests.clear();
      for (const each of this.#barredUntilMs.keys()) if (!this.#isBarred(each)) this.#barredUntilMs.delete(each);
    }
    const bucket =
      this.#requests.get(network) ??
      new TokenBucket(this.#clock, this.#players * REQUESTS_A_PLAYER_A_SECOND, this.#players * REQUESTS_A_PLAYER);
    this.#requests.set(network, bucket);
    return !this.#isBarred(network) && bucket.spend(isUpgrade ? REQUESTS_A_WEB_SOCKET : 1);
  }

  bar(network: string): void {
    this.#barredUntilMs.set(network, this.#clock.nowMs() + BARRED_MS);
  }

  #isBarred(network: string): boolean {
    return this.#clock.nowMs() < (this.#barredUntilMs.get(network) ?? 0);
  }

  #count(network: string, change: number): void {
    const count = (this.#sockets.get(network) ?? 0) + change;
    if (count > 0) this.#sockets.set(network, count);
    else this.#sockets.delete(network);
  }
}
