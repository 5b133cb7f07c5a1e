import type { Canvas } from "#screen/canvas.ts";
import type { ListGame } from "./online/open-game.ts";
import type { Program, Session } from "./session.ts";

/** A flag of a cabinet's own. `frame` takes every cabinet's, so no two may share a name. */
export interface CabinetFlag {
  /** `bulletSpeed` is `--bullet-speed`. */
  readonly name: string;
  readonly meaning: string;
  /** One of some words, a whole number, or any text, for which help shows `text`. A switch takes nothing. */
  readonly takes?: readonly string[] | { readonly least: number; readonly most: number } | { readonly text: string };
}

/** The flags that were given, by name. */
export type FlagValues = Readonly<Record<string, string | number | boolean>>;

/** The limits of a scripted run: its length, and its picture's columns and rows. */
export const MOST_TICKS = 10_000_000;
export const LONGEST_SIDE = 1000;

/** What the `frame` command asks of a cabinet: a run with no terminal, clock, sound or saved data. */
export interface FrameRequest {
  readonly ticks: number;
  readonly seed?: string;
  /** The path of a script in the cabinet's own words. */
  readonly script?: string;
  readonly autopilot?: boolean;
  /** A level's number or the path of a level file. */
  readonly level?: string;
  readonly flags?: FlagValues;
}

/** Plays the run, draws its last frame on the canvas, and returns what `--format json` prints. */
export type Frame = (request: FrameRequest, canvas: Canvas) => object;

/** What `levels check` asks of a back-room cabinet that has level files. */
export interface LevelCheck {
  shippedPaths(): string[];
  /** A few words on a good file. Throws a `UserError` for any other. */
  check(path: string): Promise<string>;
}

/** A game, as the command line and the back room know it. It loads its code when it is first asked for. */
export interface Cabinet {
  /** Its name on the command line. */
  readonly id: string;
  readonly name: string;
  /** One line that says what it is. */
  readonly blurb: string;
  /** On a server, `listGame` lets others join or watch. */
  play(session: Session, listGame?: ListGame): Promise<void>;
  /** Gives its command `--level FILE`. It runs before the terminal is taken over, so it can refuse a bad file. */
  programForLevel?(path: string): Promise<Program>;
  loadFrame(): Promise<Frame>;
  /** For one that keeps scores. Those of an earlier version are marked. */
  readonly rulesVersion?: number;
  /** Without them, `frame --level` is refused. */
  readonly hasLevels?: boolean;
  /** Those that only `frame` takes. */
  readonly frameFlags?: readonly CabinetFlag[];
  /**
   * Those that its command takes, and `frame` too. `programFor` runs before the terminal is taken over, so it can refuse
   * flags that do not go together.
   */
  readonly flags?: { readonly list: readonly CabinetFlag[]; programFor(values: FlagValues): Promise<Program> };
  /** `pattern` tells its level files by their names. */
  readonly levelFiles?: { readonly pattern: RegExp; load(): Promise<LevelCheck> };
}
