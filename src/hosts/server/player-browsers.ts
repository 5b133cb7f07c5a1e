import { randomBytes } from "node:crypto";
import type { Catalogue } from "#arcade/lobby/screen.ts";
import type { BrowserAccess, JoinClaim, JoinOffer, JoinRequest, ListedBrowser } from "#arcade/online/browser-access.ts";
import type { OnlinePlayer } from "#arcade/online/online-player.ts";
import { type WebAddresses, type WebLink, webLinkTo } from "#arcade/online/web-link.ts";
import { UserError } from "#arcade/user-error.ts";
import { causeOf } from "#store/store.ts";
import type { Account, Accounts } from "./accounts.ts";
import type { ExpiringValues } from "./expiring-values.ts";
import { claimJoinCode, JoinCode } from "./join-codes.ts";
import type { JoinedBrowsers } from "./joined-browsers.ts";
import type { Log } from "./log.ts";
import type { SoundLinks } from "./sound-links.ts";

const MOST_BROWSERS = 8;
/** Each takes a little of the server's memory for a while, and a code that is used takes some of its disk for good. */
const MOST_SECRETS_AN_HOUR = 200;
const HOUR_MS = 60 * 60_000;

/** What a server with a browser door has, for all of its players. */
export interface WebParts {
  readonly addresses: WebAddresses;
  readonly values: ExpiringValues;
  readonly browsers: JoinedBrowsers;
  readonly soundLinks: SoundLinks;
}

export interface PlayerBrowsersParts extends WebParts {
  readonly accounts: Accounts;
  readonly catalogue: Catalogue;
  readonly presence: OnlinePlayer;
  readonly account: Account;
  readonly network: string;
  readonly log: Log;
  /** Ends the session with this line, and tells the page to connect again. */
  restart(message: string): void;
}

/** One session's dealings with the browser door. */
export class PlayerBrowsers implements BrowserAccess {
  readonly #parts: PlayerBrowsersParts;

  constructor(parts: PlayerBrowsersParts) {
    this.#parts = parts;
  }

  soundLink(): Promise<WebLink> {
    const { addresses, soundLinks, presence } = this.#parts;
    return this.#attempt(async () => {
      await this.#countSecret();
      return webLinkTo(addresses.sound(await soundLinks.issue(presence.player.id)));
    });
  }

  browsers(): Promise<ListedBrowser[]> {
    return this.#attempt(() => this.#parts.browsers.of(this.#parts.presence.player.id));
  }

  /** Its cookie is never replaced, so it is given a new account to stand for. Its old one may be this one. */
  async shutOut({ id, label }: ListedBrowser): Promise<void> {
    const { presence, log, restart } = this.#parts;
    await this.#attempt(async () => {
      const isStillOurs = (await this.#parts.browsers.accountOf(id)) === presence.player.id;
      if (isStillOurs) await this.#put(id, label, randomBytes(32).toString("hex"));
    });
    log(`${presence.player.name} shut a browser out`);
    if (id === presence.browser?.id) restart("This browser starts afresh.");
  }

  offerCode(): Promise<JoinOffer> {
    return this.#attempt(async () => {
      if ((await this.browsers()).length >= MOST_BROWSERS) {
        throw new UserError(`An account can have ${MOST_BROWSERS} browsers. Shut one out first.`);
      }
      await this.#countSecret();
      const joinCode = new JoinCode(this.#parts.values);
      await joinCode.offer(this.#parts.presence.player.name);
      return {
        code: joinCode.code,
        claim: (): Promise<JoinClaim | null> => this.#attempt(() => joinCode.claimant("get")),
        accept: (): Promise<number> => this.#attempt(() => this.#accept(joinCode)),
        close: (): Promise<void> => joinCode.answer("refused").catch(() => {}),
      };
    });
  }

  typeCode(typed: string): Promise<JoinRequest | null> {
    const { values, presence, account, network, log } = this.#parts;
    return this.#attempt(async () => {
      const { browser, player } = presence;
      if (!browser?.id) throw new UserError("Only a browser that keeps cookies can join an account.");
      // The code's maker reads this notebook.
      await account.store.flush();
      const claimant = { browserId: browser.id, label: browser.label, accountId: player.id, name: player.name };
      const request = await claimJoinCode(values, typed, claimant, network);
      if (!request) log(`${player.name} typed a code that opens nothing`);
      return (
        request && {
          name: request.name,
          verdict: (): ReturnType<JoinRequest["verdict"]> => this.#attempt(request.verdict),
          close: (): Promise<void> => request.close().catch(() => {}),
        }
      );
    });
  }

  reconnect(): void {
    this.#parts.restart("This browser has joined your account.");
  }

  async #accept(joinCode: JoinCode): Promise<number> {
    const { accounts, account, catalogue, presence, log } = this.#parts;
    const { browser, player } = presence;
    const claimant = await joinCode.claimant("take");
    if (!claimant) throw new UserError("That browser has stopped waiting. Make another code.");
    // An account with nothing saved would not keep its name for the browser to come back to.
    await account.rename(account.name);
    const added = await catalogue.mergeProgress(await accounts.read(claimant.accountId, log), account.store);
    if (added === null)
      throw new UserError("Its notebook could not be saved in yours, so that browser has not joined.");
    // The browser that began an account needs no record until there is another, from which to shut it out.
    const isUnlisted = browser?.id === player.id && (await this.#parts.browsers.accountOf(player.id)) === null;
    if (isUnlisted) await this.#put(player.id, browser.label, player.id);
    await this.#put(claimant.browserId, claimant.label, player.id);
    await joinCode.answer("joined");
    log(`${claimant.name}'s browser joined ${player.name}`);
    return added;
  }

  #put(id: string, label: string, accountId: string): Promise<void> {
    return this.#parts.browsers.put({ id, accountId, label, joined: new Date().toISOString() });
  }

  async #countSecret(): Promise<void> {
    const count = await this.#parts.values.increment(`secrets ${this.#parts.network}`, HOUR_MS);
    if (count > MOST_SECRETS_AN_HOUR) throw new UserError("Your address has had enough links and codes for this hour.");
  }

  /** A disk or a database that fails ends no session. */
  #attempt<Result>(work: () => Promise<Result>): Promise<Result> {
    return work().catch((error: unknown) => {
      if (error instanceof UserError) throw error;
      this.#parts.log(`the browser door failed ${this.#parts.presence.player.name}: ${causeOf(error)}`);
      throw new UserError("The arcade cannot do that just now. Please try again in a while.");
    });
  }
}
