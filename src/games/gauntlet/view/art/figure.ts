import { drawArtAt, screenColumnOf, showsCell, topRowOf, type Viewport } from "#arcade/playfield/viewport.ts";
import type { Direction } from "#engine/direction.ts";
import { type Art, drawArt } from "#screen/art.ts";
import type { DisplayMode } from "#screen/canvas.ts";
import { BOLD } from "#screen/canvas.ts";
import { BLACK, type Colour, KEEP, WHITE } from "#screen/colour.ts";
import type { Light } from "#screen/light.ts";
import { drawSprite, flipped, resized, type Sprite, sprite, tinted } from "#screen/sprite.ts";
import { DANGER, WARNING } from "../palette.ts";
import { INKS, inksWith } from "./inks.ts";

/** One kind of thing as its artist writes it down. A space in `glyphs`, `ascii` or `letters` starts a new row. */
export interface Drawing extends Art {
  /** Twice the size, in ASCII, for a large terminal that cannot show sprites. `.` is a blank. */
  readonly letters: string;
  /**
   * Sprites side by side, facing right: for tiles of six pixels, of four and, if it is big enough, of two.
   * `*` is the paper, or else the ink.
   */
  readonly sheet: string;
  /** Written in the top row of the sprite. */
  readonly label?: string;
  /** The ink of the glyphs above and below the middle row. They have no paper, as they are not what is hit. */
  readonly trim?: Colour;
}

/** One pose of a thing, at every zoom. */
export interface Figure {
  readonly glyphs: readonly Art[];
  readonly letters: readonly Art[];
  readonly small?: Sprite;
  readonly medium: Sprite;
  readonly large: Sprite;
  readonly label?: Art;
  /** Ready to draw, if at zoom 1 it is a single row of glyphs, as nearly everything is. */
  readonly line?: Line;
}

interface Line {
  readonly glyphs: readonly number[];
  readonly ascii: readonly number[];
  readonly ink: Colour;
  readonly paper: Colour;
  /** Where there is no colour. */
  readonly plainPaper: Colour;
}

/** Something that walks, facing one way. */
export interface Poses {
  readonly still: Figure;
  readonly stride: Figure;
  readonly hit: Figure;
  /** About to act, or enraged. */
  readonly tense: Figure;
  /** Proof against vinyl. */
  readonly shielded: Figure;
}

export interface Actor {
  /** The colour that stands for it. */
  readonly hue: Colour;
  readonly right: Poses;
  readonly left: Poses;
  /** In place of its poses, where the way that it faces must show. */
  readonly facings?: ReadonlyMap<Direction, Figure>;
  /** While it is shielded it shows left and right by turns. */
  readonly spins?: boolean;
  /** The light that it stands in. */
  readonly aura?: Light;
}

/** The picture in one column of a sheet, whose pictures stand side by side from the tallest down. */
export function cutOut(sheet: string, column: number): string {
  return sheet
    .split("\n")
    .map((line) => line.trim().split(/ +/)[column] ?? "")
    .join("\n");
}

export function figure({ letters, sheet, label, trim, glyphs, ascii = glyphs, ...colours }: Drawing): Figure {
  const inks = inksWith(colours.paper ?? colours.ink);
  const small = sprite(cutOut(sheet, 2), inks);
  return finished({
    glyphs: glyphs.split(" ").map((row, index) => ({
      ...(trim && index !== 1 ? { ink: trim } : colours),
      glyphs: row,
      ascii: ascii.split(" ")[index],
    })),
    letters: letters.split(" ").map((row) => ({ ...colours, glyphs: row.replaceAll(".", " ") })),
    label: label === undefined ? undefined : { ...colours, glyphs: label },
    small: small.height > 0 ? small : undefined,
    large: sprite(cutOut(sheet, 0), inks),
    medium: sprite(cutOut(sheet, 1), inks),
  });
}

/** Every figure is made by this, which gives it its `line`, and all one shape: V8 reads those several times faster. */
export function finished({ glyphs, letters, label, small, medium, large }: Figure): Figure {
  const line = small || glyphs.length > 1 ? undefined : glyphs.map(lineOf)[0];
  return { glyphs, letters, label, small, medium, large, line };
}

function lineOf({ glyphs, ascii = glyphs, ink, paper = KEEP, isLandmark }: Art): Line {
  const codesOf = (text: string): number[] => text.split("").map((glyph) => glyph.charCodeAt(0));
  return { glyphs: codesOf(glyphs), ascii: codesOf(ascii), ink, paper, plainPaper: isLandmark ? WHITE : BLACK };
}

export function withSprites(from: Figure, change: (picture: Sprite) => Sprite): Figure {
  const { small, medium, large } = from;
  return finished({ ...from, small: small && change(small), medium: change(medium), large: change(large) });
}

/** Where some rows have paper, the rest are trim, and stay as they are. */
function withGlyphs(from: Figure, change: Partial<Art>): Figure {
  const changed = (rows: readonly Art[]): Art[] =>
    rows.map((row) => (row.paper === iconOf(from).paper ? { ...row, ...change } : row));
  return finished({ ...from, glyphs: changed(from.glyphs), letters: changed(from.letters) });
}

export function onPaper(from: Figure, paper: Colour): Figure {
  return withGlyphs(from, { paper });
}

/** The one row of glyphs that stands for a figure. */
export function iconOf({ glyphs }: Figure): Art {
  return glyphs[glyphs.length >> 1] ?? { glyphs: "", ink: WHITE };
}

/** A sprite is drawn about its middle, so two more rows move it by one pixel. */
function padded({ width, height, pixels }: Sprite, above: number, below: number): Sprite {
  const taller = new Int32Array(width * (above + height + below)).fill(KEEP);
  taller.set(pixels, width * above);
  return { width, height: above + height + below, pixels: taller };
}

/** In pixels. Anything wider is a boss, which is hit too often to be washed out each time. */
const WIDEST_MINION = 8;

/** Wider, lower and washed white, with its feet where they were. */
export function squashed(from: Figure): Figure {
  const squash = (picture: Sprite): Sprite => {
    const flat = resized(picture, picture.width + 2, picture.height - 1);
    return padded(tinted(flat, WHITE, picture.width > WIDEST_MINION ? 0.35 : 0.75), 1, 0);
  };
  return withGlyphs(withSprites(from, squash), { ink: BLACK, paper: WHITE, isLandmark: !iconOf(from).isLandmark });
}

/** A hurt player, ducking in a patch of red. They keep their own colour, or in a swarm they would pass for a Poser. */
export function wincing(from: Figure): Figure {
  const wince = ({ width, height, pixels }: Sprite): Sprite => {
    const legless = { width, height: height - 1, pixels: pixels.slice(0, -width) };
    const flat = padded(resized(legless, width + 2, height - 1), 1, 0);
    return { ...flat, pixels: flat.pixels.map((pixel) => (pixel === KEEP ? DANGER : pixel)) };
  };
  return withGlyphs(withSprites(from, wince), { ink: DANGER });
}

export function poses(still: Figure): Poses {
  const washed = (colour: Colour, change: Partial<Art>): Figure =>
    withGlyphs(
      withSprites(still, (picture) => tinted(picture, colour, 0.5)),
      change,
    );
  return {
    still,
    stride: withSprites(still, (picture) => padded(picture, 0, 2)),
    hit: squashed(still),
    tense: washed(WARNING, {
      isLandmark: true,
      ...(iconOf(still).paper ? { ink: BLACK, paper: WARNING } : { ink: WARNING }),
    }),
    shielded: washed(INKS.U, { ink: INKS.l, paper: INKS.U, isLandmark: false }),
  };
}

/** Posed when first drawn: the whole cast would keep the title waiting. A class, so that V8 gives them all one shape. */
class LazyActor implements Actor {
  readonly hue: Colour;
  readonly facings: Actor["facings"];
  readonly spins: Actor["spins"];
  readonly aura: Actor["aura"];
  readonly #drawing: Drawing;
  #right: Poses | undefined;
  #left: Poses | undefined;

  constructor(drawing: Drawing, { facings, spins, aura }: ActorTraits) {
    this.hue = drawing.paper || drawing.ink;
    this.facings = facings;
    this.spins = spins;
    this.aura = aura;
    this.#drawing = drawing;
  }

  get right(): Poses {
    this.#right ??= poses(figure(this.#drawing));
    return this.#right;
  }

  get left(): Poses {
    this.#left ??= poses(withSprites(this.right.still, flipped));
    return this.#left;
  }
}

type ActorTraits = Pick<Actor, "facings" | "spins" | "aura">;

export function actor(drawing: Drawing, traits: ActorTraits = {}): Actor {
  return new LazyActor(drawing, traits);
}

/** The colour that stands for a figure: its paper, or else its ink. */
export function hueOf(shown: Figure): Colour {
  const { paper, ink } = iconOf(shown);
  return paper || ink;
}

/** Without colour a sprite is a blot, and ASCII has no half blocks. */
export function showsSprites(mode: DisplayMode): boolean {
  return mode.depth !== "none" && !mode.ascii;
}

/** Draws a figure centred on a place in the level. */
export function drawFigure(viewport: Viewport, shown: Figure, x: number, y: number): void {
  const { canvas, zoom } = viewport;
  const { line } = shown;
  if (zoom !== 1 || line === undefined) {
    drawInFull(viewport, shown, x, y);
    return;
  }
  const glyphs = canvas.mode.ascii ? line.ascii : line.glyphs;
  const paper = canvas.mode.depth === "none" ? line.plainPaper : line.paper;
  const row = topRowOf(viewport, y);
  let column = screenColumnOf(viewport, x, glyphs.length);
  for (const glyph of glyphs) {
    if (showsCell(viewport, column, row)) canvas.put(column, row, glyph, line.ink, paper, BOLD);
    column++;
  }
}

function drawInFull(viewport: Viewport, shown: Figure, x: number, y: number): void {
  const { canvas, area, zoom } = viewport;
  const top = topRowOf(viewport, y);
  const picture = zoom === 1 ? shown.small : zoom === 2 ? shown.medium : shown.large;
  if (picture && showsSprites(canvas.mode)) {
    const middle = viewport.hasHalfRows ? viewport.originRow * 2 + Math.round(y * zoom * 2) : top * 2 + zoom;
    const pixelRow = middle - ((picture.height + 1) >> 1);
    drawSprite(canvas, picture, screenColumnOf(viewport, x, picture.width), pixelRow, area);
    if (shown.label) drawArtAt(viewport, shown.label, x, y - 0.5 + 0.5 / zoom);
    return;
  }
  const rows = zoom === 1 ? shown.glyphs : shown.letters;
  let row = top + ((zoom - rows.length) >> 1);
  for (const art of rows) {
    if (row >= area.top && row < area.top + area.rows) {
      drawArt(canvas, art, screenColumnOf(viewport, x, art.glyphs.length), row, area.left, area.left + area.columns);
    }
    row++;
  }
}
