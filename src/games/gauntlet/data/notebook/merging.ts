import type { Node } from "jsonc-parser";
import { treeOf } from "#arcade/files/json-text.ts";
import { MEGABYTE, readTextFile } from "#arcade/files/text-file.ts";
import { errorAt } from "#arcade/user-error.ts";
import type { Format } from "#store/format.ts";
import { decode } from "#store/format.ts";
import { BadFile, type OnBadRow } from "#tunes/importing/candidates.ts";
import { cellOf, possibleHeadings, readRows } from "#tunes/importing/csv-table.ts";
import { parseWholeNumber, parseYear, tidy } from "#tunes/importing/field-text.ts";
import { poolNamed } from "#tunes/tune.ts";
import { NOTEBOOK, type NotebookEntry } from "./entries.ts";
import type { Feat } from "./feats.ts";
import { FEAT_KINDS, FEAT_LOG } from "./feats.ts";

/** A finding or a feat, from CSV or JSON. */
interface Row {
  readonly line: number;
  /** Tidied, and empty if there is none. */
  cell(name: string): string;
}

/** Some 30,000 findings. Read as JSON, a file takes forty times its size in memory. */
const LARGEST_BYTES = 8 * MEGABYTE;
const NOT_A_NOTEBOOK = "this is not an exported notebook; `notebook --format csv` or `json` makes one";
const TRUE = /^(true|yes|1|wahr|vrai|verdadero|vero|waar)$/i;

/** One of the two things that `notebook` exports. */
interface Shape<Value extends object> {
  /** The CSV headings, and the JSON key, that it is known by. */
  readonly headings: readonly string[];
  readonly key: string;
  /** No row may lack these, and no CSV their columns or the `further` ones. */
  readonly needed: readonly string[];
  readonly further: readonly string[];
  /** The value, or what is wrong with the row. */
  read(row: Row): Value | string;
}

const ENTRIES: Shape<NotebookEntry> = {
  headings: ["artist", "title"],
  key: "found",
  needed: ["artist", "title", "found", "id"],
  further: ["genre"],
  read: entryOf,
};

const FEATS: Shape<Feat> = {
  headings: ["kind", "id"],
  key: "kind",
  needed: ["kind", "id", "date"],
  further: [],
  read: featOf,
};

/** What is in a notebook or its feats, exported as CSV or JSON, or in a `notebook.jsonl` or `feats.jsonl` itself. */
export function readExport(path: string, onBadRow: OnBadRow): { entries: NotebookEntry[] } | { feats: Feat[] } {
  const text = readTextFile(path, LARGEST_BYTES);
  if (/^\s*\{.*"v"\s*:/.test(text)) {
    const isFeats = /^\s*\{.*"kind"\s*:/.test(text);
    return isFeats
      ? { feats: fromLog(FEAT_LOG, text, onBadRow) }
      : { entries: fromLog(NOTEBOOK, text, onBadRow).map(tidied) };
  }
  const entries = fromRows(ENTRIES, path, text, onBadRow);
  if (entries) return { entries };
  const feats = fromRows(FEATS, path, text, onBadRow);
  if (feats) return { feats };
  throw errorAt(path, text.trim() ? NOT_A_NOTEBOOK : "the file is empty");
}

/** Null if the text is not of this shape. */
function fromRows<Value extends object>(
  shape: Shape<Value>,
  path: string,
  text: string,
  onBadRow: OnBadRow,
): Value[] | null {
  const rows = csvRows(shape, path, text, onBadRow) ?? (/^\s*[[/]/.test(text) ? jsonRows(shape.key, path, text) : null);
  if (!rows) return null;
  return rows.flatMap((row) => {
    const missing = shape.needed.find((heading) => !row.cell(heading));
    const value = missing ? `it has no ${missing}` : shape.read(row);
    if (typeof value === "string") onBadRow(row.line, value);
    return typeof value === "string" ? [] : [value];
  });
}

function fromLog<Value extends object>(log: Format<Value>, text: string, onBadRow: OnBadRow): Value[] {
  return text.split("\n").flatMap((line, index) => {
    const value = decode(log, line);
    if (typeof value !== "string") return [value];
    if (line.trim()) onBadRow(index + 1, value === "newer" ? "it is from a newer version" : "it is unreadable");
    return [];
  });
}

function tidied({ tune, found, level, place }: NotebookEntry): NotebookEntry {
  const names = { id: tidy(tune.id), artist: tidy(tune.artist), title: tidy(tune.title), label: tidy(tune.label) };
  return { tune: { ...tune, ...names }, found: tidy(found), level, place: tidy(place) };
}

function jsonRows(key: string, path: string, text: string): Row[] | null {
  const { type, children: records = [] } = treeOf(text, path);
  let [line, counted] = [1, 0];
  const rows = records.map((record) => {
    for (; counted < record.offset; counted++) if (text[counted] === "\n") line++;
    return { line, cell: (name: string): string => tidy(String(fieldOf(record, name)?.value ?? "")) };
  });
  return type === "array" && (rows.length === 0 || rows.some(({ cell }) => cell(key))) ? rows : null;
}

function fieldOf({ children: fields = [] }: Node, key: string): Node | undefined {
  return fields.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

function csvRows(shape: Shape<object>, path: string, text: string, onBadRow: OnBadRow): readonly Row[] | null {
  const { needed, further } = shape;
  try {
    for (const headings of possibleHeadings(text)) {
      const names = headings.names.map((name) => name.toLowerCase());
      if (!shape.headings.every((name) => names.includes(name))) continue;
      const missing = [...needed, ...further].find((name) => !names.includes(name));
      const twice = needed.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
      if (twice) throw new BadFile(`two columns are headed "${twice}"`, headings.line);
      if (missing) throw new BadFile(`it has no "${missing}" column, so ${NOT_A_NOTEBOOK}`);
      const rows = readRows(text, headings, { needed: needed.map((name) => names.indexOf(name)), onBadRow });
      return rows.map((row) => ({ line: row.line, cell: (name: string): string => cellOf(row, names.indexOf(name)) }));
    }
    return null;
  } catch (error) {
    throw error instanceof BadFile ? errorAt(error.placeIn(path), error.message) : error;
  }
}

function entryOf({ cell }: Row): NotebookEntry | string {
  const [year, genre, found] = [parseYear(cell("year")), poolNamed(cell("genre")), instantIn(cell("found"))];
  const level = parseWholeNumber(cell("level"));
  if (year === undefined) return `"${cell("year")}" is not a year`;
  if (!genre) return `"${cell("genre")}" is not a genre`;
  if (!found) return notADate(cell("found"));
  if (Number.isNaN(level)) return `"${cell("level")}" is not a level`;
  const names = { id: cell("id"), artist: cell("artist"), title: cell("title"), label: cell("label") };
  return { tune: { ...names, year, genre, grail: TRUE.test(cell("grail")) }, found, level, place: cell("place") };
}

function featOf({ cell }: Row): Feat | string {
  const [kind, date] = [FEAT_KINDS.find((each) => each === cell("kind").toLowerCase()), instantIn(cell("date"))];
  if (!kind) return `"${cell("kind")}" is neither ${FEAT_KINDS.join(" nor ")}`;
  return date ? { kind, id: cell("id"), date } : notADate(cell("date"));
}

function notADate(text: string): string {
  return `"${text}" is not a date written year first, as in 2026-03-01`;
}

/** Only year first: 01/02/2026 is two different days. With no zone it is UTC, as it was when it was exported. */
function instantIn(text: string): string | null {
  const [, day = "", time = "00:00", zone = "Z"] =
    /^(\d{4}[-/]\d\d[-/]\d\d)(?:[T ]([\d:.]+) ?(Z|[-+][\d:]+)?)?$/.exec(text) ?? [];
  const date = day.replaceAll("/", "-");
  const instant = new Date(`${date}T${time.replace(/^\d:/, "0$&")}${zone}`);
  // `Date` takes 31 February for a day in March.
  const isRealDay = new Date(`${date}T00:00Z`).getUTCDate() === Number(date.slice(-2));
  return isRealDay && !Number.isNaN(instant.getTime()) ? instant.toISOString() : null;
}
