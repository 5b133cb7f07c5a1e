// Prints what a bench has measured, and writes it up as a page of docs/results/.
import { writeFileSync } from "node:fs";
import { cpus, type } from "node:os";

export interface Page {
  readonly file: string;
  readonly title: string;
  readonly command: string;
  /** What holds for the whole page. */
  readonly method: string;
  /** Each table's title, in the page's order, and how it is measured. */
  readonly tables: Readonly<Record<string, string>>;
}

/** The first row is the heading. */
export type Rows = (string | number)[][];

const measured = new Map<string, Rows>();

/** Three significant figures, or a whole number. */
export const figure = (value: number) =>
  value >= 100 ? Math.round(value).toLocaleString("en") : `${Number(value.toPrecision(3))}`;

export const machine = () => `${cpus().length} × ${cpus()[0].model}, ${type()}, Node ${process.versions.node}`;

function markdown(cells: Rows): string {
  const [heading, ...rows] = cells.map((row) =>
    row.map((cell) => (typeof cell === "number" ? figure(cell) : cell.trim())),
  );
  const widths = heading.map((_, column) => Math.max(...[heading, ...rows].map((row) => row[column].length)));
  return [heading, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((text, column) => text.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

/** Prints a table, and keeps it for the page. */
export function report(title: string, rows: Rows) {
  measured.set(title, rows);
  console.log(`${title}\n\n${markdown(rows)}\n`);
}

export function pageText(page: Page, tables: ReadonlyMap<string, Rows>, measuredOn: string): string {
  const stray = [...tables.keys()].find((title) => !Object.hasOwn(page.tables, title));
  if (stray) throw new Error(`${page.file} has no place for "${stray}"`);
  const sections = Object.entries(page.tables).flatMap(([title, method]) => {
    const rows = tables.get(title);
    if (!rows) throw new Error(`"${title}" was not measured`);
    return [`## ${title}`, method, markdown(rows)];
  });
  const source = `\`${page.command}\` writes this page. Measured on ${measuredOn}.`;
  const parts = [`# ${page.title}`, source, page.method, ...sections].map((part) => part.trim());
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** A run with arguments has measured a part, or by another method, so it leaves the page alone. */
export function publish(page: Page, args = process.argv.slice(2)) {
  if (args.length > 0) return console.log(`Only \`${page.command}\`, with no arguments, rewrites ${page.file}.`);
  writeFileSync(page.file, pageText(page, measured, machine()));
  measured.clear();
  console.log(`Wrote ${page.file}.`);
}
