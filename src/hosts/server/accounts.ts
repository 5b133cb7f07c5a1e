import { memoryStorage, type Storage } from "#store/storage.ts";
import { Store } from "#store/store.ts";
import type { Limits } from "./limits.ts";
import type { Log } from "./log.ts";

/** Someone who comes in to play. */
export interface Visitor {
  /** A key's id, or a guest's random one. */
  readonly id: string;
  /** Unless they have a name already, they get the nearest that is free. */
  readonly wantedName: string;
  readonly isGuest: boolean;
  /** It is told of each problem, with whose it is. */
  readonly log: Log;
  /** The account has been opened on another node since. */
  onTakenOver?(): void;
}

/** An account, for the length of one visit. */
export interface Account {
  /** Like no other player's. */
  readonly name: string;
  /** So is a newcomer for whom the server has no room. Nothing that a guest saves outlasts the visit. */
  readonly isGuest: boolean;
  readonly store: Store;
  /** Resolves to false if this clean name is taken, or looks like one that is. */
  rename(name: string): Promise<boolean>;
  /** Call once the store is flushed. Only a player who has saved something keeps their name while they are out. */
  leave(): Promise<void>;
}

/** Every player of the arcade. An account lasts from its first save, and is never removed. */
export interface Accounts {
  /** While it is, only guests can enter. */
  readonly isAway: boolean;
  /** Takes the account over from any earlier visit. Null if the accounts are away. */
  enter(visitor: Visitor): Promise<Account | null>;
  /** Tells each visitor whose account another node has taken over. Otherwise they learn it at their next save. */
  checkVisits?(): Promise<void>;
  /** What a player has saved, for a report: it takes nothing over. Rejects with a `UserError` if the accounts are away. */
  read(id: string, log: Log): Promise<Store>;
}

export type AccountLimits = Pick<Limits, "maxPlayers" | "maxPlayerKb">;

/** What players are told of where their files are. */
export const LOCKER = "your locker";

export function playerStore(storage: Storage, { maxPlayerKb }: AccountLimits, log: Log): Store {
  return new Store(storage, { log, quotaKb: maxPlayerKb });
}

export function guestStore(limits: AccountLimits, log: Log): Store {
  return playerStore(memoryStorage(), limits, (problem) => log(`a guest: ${problem}`));
}
