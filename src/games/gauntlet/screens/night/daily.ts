import type { Scene, SceneInput, Screen } from "#arcade/scene.ts";
import type { Session } from "#arcade/session.ts";
import { ButtonRow } from "#arcade/widgets/button-row.ts";
import { HOUSE_RULES } from "#gauntlet/content/night/house-rules.ts";
import { hasTried, renewToken } from "#gauntlet/data/daily.ts";
import type { SavedRun } from "#gauntlet/data/saved-run.ts";
import type { NightOptions } from "#gauntlet/rules/night/state.ts";
import { drawShelf, SHELF_ROWS } from "#gauntlet/view/night/sleeve.ts";
import { powerLine } from "#gauntlet/view/night/wording.ts";
import { BOOTH_GREEN, GOLD, NEON_BLUE, QUIET_TEXT, TEXT, WARNING } from "#gauntlet/view/palette.ts";
import { splitRows } from "#screen/area.ts";
import { BOLD, type Canvas } from "#screen/canvas.ts";
import { drawParagraphs, type Paragraph, wrapParagraphs } from "#screen/paragraphs.ts";
import { drawPage } from "../page.ts";
import type { PlayOptions } from "../play/context.ts";

type DailyRun = Pick<SavedRun, "seed" | "table">;

/**
 * Settles whether a night on a daily's seed is ranked. Null if the player turns back at the card. One that is unranked
 * anyway spends the try as well, or its seed would be a way to rehearse.
 */
export async function beginDaily(
  session: Session,
  night: NightOptions,
  { seed, table }: DailyRun,
  resumes?: SavedRun,
): Promise<Pick<PlayOptions, "table" | "dailyToken"> | null> {
  const { store } = session.seat;
  if (resumes && !resumes.dailyToken) return { table: null };
  const isSpent = !resumes && (await hasTried(store, seed));
  if (!resumes && !(await session.show(dailyScreen(seed, night, standingOf(table, isSpent))))) return null;
  if (isSpent) return { table: null };
  const dailyToken = await renewToken(store, seed, resumes?.dailyToken);
  if (table !== null && dailyToken) return { table, dailyToken };
  if (table !== null && !store.problems.unsaved)
    session.notify("Another game has this daily's try, so this one is unranked.");
  return { table: null };
}

function standingOf(table: string | null, isSpent: boolean): Paragraph {
  if (isSpent) return ["You have had your try: this one is unranked.", WARNING];
  if (table === null) return ["Unranked, and it uses up that day's try.", WARNING];
  return ["One ranked try. It counts once you start.", BOOTH_GREEN, BOLD];
}

const GAP: Paragraph = ["", TEXT];
const MOST_COLUMNS = 64;

function wordsOf(seed: string, { houseRule, bag = [] }: NightOptions, standing: Paragraph): Paragraph[] {
  const rule = houseRule && HOUSE_RULES[houseRule];
  const opening = bag
    .slice(0, 1)
    .flatMap(({ artist, title, scene, grail }): Paragraph[] => [
      [`You start with ${artist} — ${title}`, TEXT],
      powerLine(scene, grail ? 2 : 1),
    ]);
  return [
    ...opening,
    GAP,
    [`HOUSE RULE: ${rule?.name}`, GOLD, BOLD],
    [rule?.says ?? "", TEXT],
    GAP,
    [`Everyone has this shop on ${seed.replace("daily-", "")}.`, QUIET_TEXT],
    standing,
  ];
}

/** True to start. Any key on the title leads here, so no stray one can spend the try. */
function dailyScreen(seed: string, night: NightOptions, standing: Paragraph): Screen<boolean> {
  const words = wordsOf(seed, night, standing);
  return (finish): Scene => {
    const buttons = new ButtonRow([
      { key: "enter", label: "start", value: true },
      { key: "escape", label: "not now", value: false },
    ]);
    return {
      draw(canvas: Canvas): void {
        const columns = Math.min(canvas.columns, MOST_COLUMNS);
        const wordRows = wrapParagraphs(words, columns).length;
        const shelfRows = canvas.rows >= wordRows + SHELF_ROWS + 4 ? SHELF_ROWS + 1 : 0;
        const wanted = { columns, rows: shelfRows + wordRows };
        const { body, foot } = drawPage(canvas, { heading: "The daily", ink: NEON_BLUE, body: wanted });
        const [shelf, text] = splitRows(body, shelfRows);
        if (shelfRows > 0) drawShelf(canvas, shelf, night.bag?.slice(0, 1) ?? []);
        drawParagraphs(canvas, text, words);
        buttons.draw(canvas, foot);
      },
      input(event: SceneInput): void {
        const choice = buttons.input(event);
        if (choice !== undefined) finish(choice);
      },
    };
  };
}
