import { readTextFile } from "#arcade/files/text-file.ts";
import { errorAt, quote } from "#arcade/user-error.ts";
import { LEGEND, type LevelPlan, PLAN_DEFAULTS, START_LETTER } from "#gauntlet/content/level-plan.ts";
import { MOST_LIFTS } from "#gauntlet/content/living-maze.ts";
import { THEME_IDS, THEMES, type ThemeId } from "#gauntlet/content/themes.ts";
import { TILES } from "#gauntlet/content/tiles.ts";
import { ropesOf } from "#gauntlet/rules/level-check.ts";

const MOST_TILES = 256;
const MOST_ROPES = 16;
const WALL = TILES.wall.letter;

/** Every way to write each letter of the legend. Editors and web pages turn spaces into no-break ones. */
const SPELLINGS = new Map<string, string>([
  ...Object.keys(LEGEND).flatMap((letter): [string, string][] => [
    [letter, letter],
    [letter.toLowerCase(), letter],
  ]),
  ["#", WALL],
  ["@", START_LETTER],
  [" ", "."],
  ["\u00a0", "."],
]);

export interface LevelFile {
  readonly plan: LevelPlan;
  /** Where a tile is written, as `file:line:column`. */
  placeOf(cell: number): string;
}

interface Row {
  readonly letters: string;
  /** `file:line`. */
  readonly place: string;
}

export function readLevel(path: string): LevelFile {
  return parseLevel(readTextFile(path), path);
}

/** Refuses a level that cannot be played. Whether it can be won is for the level check to say. */
export function parseLevel(text: string, file: string): LevelFile {
  const { headers, rows } = splitLevel(text, file);
  if (rows.length === 0) throw errorAt(`${file}:1:1`, "there is no grid");
  const width = Math.max(...rows.map((row) => row.letters.length));
  const level: LevelFile = {
    plan: { ...PLAN_DEFAULTS, ...headers, rows: rows.map((row) => row.letters.padEnd(width, WALL)) },
    placeOf: (cell) => `${rows[Math.floor(cell / width)]?.place}:${(cell % width) + 1}`,
  };
  requirePlayable(level);
  return level;
}

function splitLevel(text: string, file: string): { headers: Headers; rows: Row[] } {
  let headers: Headers = {};
  const rows: Row[] = [];
  let blankPlace: string | undefined;
  for (const [index, whole] of text.split("\n").entries()) {
    const place = `${file}:${index + 1}`;
    const line = (whole.split("//", 1)[0] ?? "").trimEnd();
    if (line === "") {
      if (rows.length > 0 && whole.trim() === "") blankPlace ??= place;
    } else if (isHeader(line)) {
      if (rows.length > 0) throw errorAt(`${place}:1`, "a key: value line must come before the grid");
      headers = addHeader(headers, line, place);
    } else {
      if (blankPlace) throw errorAt(`${blankPlace}:1`, "a blank line inside the grid: remove it, or write W or .");
      if (rows.length === MOST_TILES) throw errorAt(`${place}:1`, `the grid is more than ${MOST_TILES} tiles tall`);
      rows.push({ letters: lettersOf(line, place), place });
    }
  }
  return { headers, rows };
}

function lettersOf(line: string, place: string): string {
  let letters = "";
  const refusal = (cause: string): Error => errorAt(`${place}:${letters.length + 1}`, cause);
  for (const character of line) {
    const letter = SPELLINGS.get(character);
    if (character === "\t") throw refusal("a tab in the grid: write . or a space for each tile of floor");
    if (!letter) throw refusal(`${quote(character)} is not a map letter`);
    if (letters.length === MOST_TILES) throw refusal(`the grid is more than ${MOST_TILES} tiles wide`);
    letters += letter;
  }
  return letters;
}

function requirePlayable({ plan, placeOf }: LevelFile): void {
  const letters = plan.rows.join("");
  const start = letters.indexOf(START_LETTER);
  if (start < 0) throw errorAt(placeOf(0), "there is no start: write P or @ where the player begins");
  const secondStart = letters.indexOf(START_LETTER, start + 1);
  if (secondStart >= 0) throw errorAt(placeOf(secondStart), "a second start: a level has one P or @");
  const liftTooMany = Array.from(letters.matchAll(new RegExp(TILES.lift.letter, "g")))[MOST_LIFTS];
  if (liftTooMany) throw errorAt(placeOf(liftTooMany.index), `there are more than ${MOST_LIFTS} lifts`);
  const [ropeTooMany] = ropesOf(plan)[MOST_ROPES] ?? [];
  if (ropeTooMany !== undefined) throw errorAt(placeOf(ropeTooMany), `there are more than ${MOST_ROPES} ropes`);
}

const MOST_ENEMIES = 2000;

type Headers = Partial<Omit<LevelPlan, "rows">>;

const READERS = new Map<string, (value: string, place: string) => Headers>([
  ["name", (name): Headers => ({ name })],
  ["theme", (value, place): Headers => ({ theme: themeOf(value, place) })],
  ["lore", (lore): Headers => ({ lore })],
  ["max-enemies", (value, place): Headers => ({ maxEnemies: enemyLimitOf(value, place) })],
]);

/** No letter of a map is a colon, so a line of words and a colon can only be meant as a header. */
function isHeader(line: string): boolean {
  return /^\s*[a-z][\w -]*:/i.test(line);
}

/** Adds a `key: value` line to those before it. `place` is `file:line`. */
function addHeader(headers: Headers, line: string, place: string): Headers {
  const colon = line.indexOf(":");
  const key = slugOf(line.slice(0, colon));
  const keyPlace = `${place}:${line.search(/\S/) + 1}`;
  const read = READERS.get(key);
  if (!read) throw errorAt(keyPlace, `${quote(key)} is not a key: use ${[...READERS.keys()].join(", ")}`);
  const value = line.slice(colon + 1).trimStart();
  const header = read(value.replace(/[\s\p{Cc}]+/gu, " ").trim(), `${place}:${line.length - value.length + 1}`);
  if (Object.keys(header).some((field) => field in headers)) throw errorAt(keyPlace, `${key} is given twice`);
  return { ...headers, ...header };
}

function themeOf(value: string, place: string): ThemeId {
  const theme = THEME_IDS.find((id) => [id, slugOf(THEMES[id].name)].includes(slugOf(value)));
  if (!theme) throw errorAt(place, `${quote(value)} is not a theme: use ${THEME_IDS.join(", ")}`);
  return theme;
}

function enemyLimitOf(value: string, place: string): number {
  if (/^\d+$/.test(value) && Number(value) <= MOST_ENEMIES) return Number(value);
  throw errorAt(place, `max-enemies must be a whole number from 0 to ${MOST_ENEMIES}, not ${quote(value)}`);
}

function slugOf(words: string): string {
  return words
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}
