import { alignedColumns, formatReport } from "#arcade/reports/report.ts";
import type { ReportFormat } from "#arcade/reports/report-format.ts";
import { BLEND_IDS, BLENDS } from "#gauntlet/content/night/blends.ts";
import type { Store } from "#store/store.ts";
import { caveatOn } from "#tunes/notes/notes.ts";
import { playsAs } from "#tunes/plays-as.ts";
import { checkedOf } from "#tunes/pools/shipped.ts";
import { describeTune, type Tune } from "#tunes/tune.ts";
import { distinctFeats, FEAT_LOG } from "./feats.ts";
import { groupsOf, type Notebook, openNotebook, progressThrough, type TuneGroup, tally } from "./notebook.ts";

const TUNE_COLUMNS = ["artist", "title", "label", "year", "genre", "grail"] as const;
const ENTRY_COLUMNS = [...TUNE_COLUMNS, "found", "level", "place", "id"] as const;

export async function printNotebook(store: Store, format: ReportFormat): Promise<string> {
  const notebook = await openNotebook(store);
  if (format === "text") {
    const groups = groupsOf(notebook).map((group) => printGroup(notebook, group));
    return `The Trainspotter's Notebook: ${tally(notebook)}\n\n${groups.join("")}`;
  }
  const rows = [...notebook.entries.values()].map(({ tune, ...finding }) => ({ ...tune, ...finding }));
  return formatReport(format, ENTRY_COLUMNS, rows);
}

/** The blends made and the records won with, which are no entries of the notebook and so have a report of their own. */
export async function printFeats(store: Store, format: ReportFormat): Promise<string> {
  const { entries } = await openNotebook(store);
  const rows = distinctFeats(await store.read(FEAT_LOG)).map((feat) => {
    const blend = BLEND_IDS.find((id) => id === feat.id);
    const tune = entries.get(feat.id)?.tune;
    return { ...feat, name: blend ? BLENDS[blend].name : tune ? describeTune(tune) : "" };
  });
  if (format === "text" && rows.length === 0) return "No blends made, and no night won, yet.\n";
  return formatReport(format, ["kind", "id", "date", "name"], rows);
}

/** A script may read the CSV by position, so that keeps its six columns. */
export function printTunes(tunes: readonly Tune[], format: ReportFormat): string {
  if (format === "csv") return formatReport(format, TUNE_COLUMNS, tunes);
  const rows = tunes.map((tune) => ({ ...tune, playsAs: playsAs(tune), checked: checkedOf(tune) }));
  return formatReport(format, [...TUNE_COLUMNS, "playsAs", "checked", "id"], rows);
}

function printGroup(notebook: Notebook, { name, tunes }: TuneGroup): string {
  const { identified, total } = progressThrough(notebook, tunes);
  const rows = tunes
    .flatMap(({ id }) => notebook.entries.get(id) ?? [])
    .map(({ tune, found, level }) => [
      "",
      describeTune(tune),
      found.slice(0, 10),
      `level ${level}`,
      tune.grail ? "GRAIL" : "",
      caveatOn(tune),
    ]);
  return `${name}: ${identified} of ${total}\n${alignedColumns(rows)}`;
}
