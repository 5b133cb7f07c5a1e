import type { Cabinet } from "#arcade/cabinet.ts";
import { Directory, type DirectoryOptions, type Presence } from "#arcade/online/directory.ts";
import { PUBLISHED_PLACES, storedScoreboard } from "#arcade/scores.ts";
import type { Program } from "#arcade/session.ts";
import { memoryStorage } from "#store/storage.ts";
import { Store } from "#store/store.ts";
import { TestPlayer, type TestPlayerOptions } from "./test-player.ts";

/** A server's directory in this process, with no SSH and no lobby. Its players share one clock. */
export class TestDirectory {
  readonly directory: Directory;
  /** Holds the leaderboards. */
  readonly store = new Store(memoryStorage());
  /** Plays nothing, and owns the clock and the loop. */
  readonly #clockOwner = new TestPlayer(async () => {});

  constructor(options: Partial<DirectoryOptions> = {}) {
    const address = { host: "arcade.test", port: 2222 };
    this.directory = new Directory({
      clock: this.#clockOwner.clock,
      scoreboard: storedScoreboard(this.store, PUBLISHED_PLACES),
      address,
      maxRooms: 10,
      maxSpectators: 10,
      ...options,
    });
  }

  /** Someone who runs a cabinet. A name that starts with `~` is a guest's. */
  play(name: string, program: Cabinet["play"], options?: TestPlayerOptions) {
    return this.enter(
      name,
      (presence) => (session) => this.directory.play(presence, (listGame) => program(session, listGame)),
      options,
    );
  }

  /** Someone who joins the newest open game. */
  join(name: string, options?: TestPlayerOptions) {
    return this.enter(name, (presence) => (session) => this.directory.join(presence, this.#newest(), session), options);
  }

  /** Someone who watches the newest open game. */
  watch(name: string, options?: TestPlayerOptions) {
    return this.enter(name, () => (session) => this.directory.watch(this.#newest(), session), options);
  }

  enter(name: string, program: (presence: Presence) => Program, options: TestPlayerOptions = {}) {
    const presence = this.directory.enter({ id: `id of ${name}`, name, isGuest: name.startsWith("~") });
    return new TestPlayer(program(presence), {
      ...options,
      beside: this.#clockOwner,
      seat: { ...options.seat, online: presence },
    });
  }

  /** The player's link goes down. `player.session.end()` is what happens if they never come back. */
  async drop(player: TestPlayer) {
    player.session.stepAway();
    player.session.seat.online?.setAway(player.clock.nowMs() + 60_000);
    await player.wait(100);
  }

  async comeBack(player: TestPlayer) {
    player.session.comeBack();
    player.session.seat.online?.setAway(null);
    await player.wait(100);
  }

  #newest() {
    const listing = [...this.directory.listings].at(-1);
    if (!listing) throw new Error("no game is open");
    return listing;
  }
}
