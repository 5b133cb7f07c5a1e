import { inset } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas, contains, PLAIN } from "#screen/canvas.ts";
import { KEEP } from "#screen/colour.ts";
import { drawCentred, drawRightAligned, drawText, truncate } from "#screen/text.ts";
import type { Directory, Listing } from "../online/directory.ts";
import { isJoinable, type RemoteListing } from "../online/other-nodes.ts";
import { ARCADE_COLOURS, HIGHLIGHT, IDLE_TRIM, LOBBY_BLUE, menuPanel } from "../widgets/menu-colours.ts";
import { counted } from "../wording.ts";

type AnyListing = Listing | RemoteListing;

export interface GameChoice {
  readonly listing: AnyListing;
  readonly to: "join" | "watch";
}

const ROWS_A_GAME = 2;
const BUTTON_COLUMNS = 7;

/** The lobby's list of open games. The bar stays on its game while others come and go. */
export class OpenGamesList {
  /** Null while the keys belong to the menu. */
  current: GameChoice | null = null;
  readonly #directory: Directory;
  #buttons: { readonly area: Area; readonly choice: GameChoice }[] = [];

  constructor(directory: Directory) {
    this.#directory = directory;
  }

  /** Puts the bar on the first game. */
  enter(): void {
    const [listing] = this.#listings();
    this.current = listing ? (choicesAt(listing)[0] ?? null) : null;
  }

  step(games: number): void {
    const listings = this.#listings();
    const index = this.#indexIn(listings);
    const listing = listings.at((index + games) % listings.length);
    if (listing) this.current = choicesAt(listing)[0] ?? null;
  }

  /** Between a game's buttons. To the left of the first is the menu. */
  stepAcross(buttons: 1 | -1): void {
    const choices = this.current ? choicesAt(this.current.listing) : [];
    const index = choices.findIndex(({ to }) => to === this.current?.to) + buttons;
    if (index < choices.length) this.current = choices[index] ?? null;
  }

  choiceAt(column: number, row: number): GameChoice | undefined {
    return this.#buttons.find(({ area }) => contains(area, column, row))?.choice;
  }

  /** With no area, it is not on the screen and cannot be clicked. */
  draw(canvas: Canvas, area: Area | null, hint: string): void {
    this.#buttons = [];
    if (!area) return;
    const listings = this.#listings();
    this.#keepBarOn(listings);
    const accent = this.current ? LOBBY_BLUE : IDLE_TRIM;
    const style = menuPanel({ ...ARCADE_COLOURS, accent }, "round", "ON THE FLOOR");
    const inside = inset(drawPanel(canvas, area, style), 1, 0);
    const fit = Math.floor((inside.rows - 1) / ROWS_A_GAME);
    const first = Math.max(0, this.#indexIn(listings) + 1 - fit);
    for (const [index, listing] of listings.slice(first, first + fit).entries()) {
      this.#drawGame(canvas, { ...inside, top: inside.top + index * ROWS_A_GAME, rows: ROWS_A_GAME }, listing);
    }
    drawCentred(canvas, inside, inside.top + inside.rows - 1, hint, ARCADE_COLOURS.text);
    const hidden = listings.length - fit;
    const players = this.#directory.presences.size + this.#directory.others.players;
    const here = `${hidden > 0 ? `${hidden} more games · ` : ""}${players} in the shop`;
    drawRightAligned(canvas, area.left + area.columns - 2, area.top + area.rows - 1, ` ${here} `, ARCADE_COLOURS.quiet);
  }

  /** Games with a slot to offer come first, and the server's own last. */
  #listings(): AnyListing[] {
    const isServers = (listing: AnyListing): boolean => "hostId" in listing && listing.hostId === null;
    const rank = (listing: AnyListing): number => (isJoinable(listing.entry) ? 0 : isServers(listing) ? 2 : 1);
    return [...this.#directory.listings, ...this.#directory.others.listings].sort((a, b) => rank(a) - rank(b));
  }

  #indexIn(listings: readonly AnyListing[]): number {
    return this.current ? listings.indexOf(this.current.listing) : 0;
  }

  #keepBarOn(listings: readonly AnyListing[]): void {
    if (!this.current) return;
    const { listing } = this.current;
    if (!listings.includes(listing)) this.enter();
    else if (!isJoinable(listing.entry)) this.current = { listing, to: "watch" };
  }

  #drawGame(canvas: Canvas, area: Area, listing: AnyListing): void {
    const { text, quiet, background } = ARCADE_COLOURS;
    const { left, top, columns } = area;
    const choices = choicesAt(listing);
    const buttonsLeft = left + columns - choices.length * (BUTTON_COLUMNS + 1) + 1;
    drawText(canvas, left, top, truncate(listing.entry.title, buttonsLeft - left - 1), HIGHLIGHT, KEEP, BOLD);
    drawText(canvas, left, top + 1, truncate(detailsOf(listing), columns), quiet);
    for (const [index, choice] of choices.entries()) {
      const button = { left: buttonsLeft + index * (BUTTON_COLUMNS + 1), top, columns: BUTTON_COLUMNS, rows: 1 };
      const isCurrent = this.current?.listing === listing && this.current.to === choice.to;
      const word = choice.to === "join" ? "Join " : "Watch";
      const [ink, paper] = isCurrent ? [background, LOBBY_BLUE] : [text, background];
      drawText(canvas, button.left, top, isCurrent ? `>${word}<` : `[${word}]`, ink, paper, isCurrent ? BOLD : PLAIN);
      this.#buttons.push({ area: button, choice });
    }
    // The rest of the game's rows stand for its first button.
    for (const choice of choices.slice(0, 1)) this.#buttons.push({ area, choice });
  }
}

function choicesAt(listing: AnyListing): GameChoice[] {
  const watch = { listing, to: "watch" } as const;
  return isJoinable(listing.entry) ? [{ listing, to: "join" }, watch] : [watch];
}

function detailsOf({ entry }: AnyListing): string {
  const { cabinet, freeSlots: free, isByInvitation, spectators } = entry;
  const seats = isByInvitation ? "by invitation" : `${counted(free, "seat")} free`;
  return [cabinet, free > 0 && seats, spectators > 0 && `${spectators} watching`].filter(Boolean).join(" · ");
}
