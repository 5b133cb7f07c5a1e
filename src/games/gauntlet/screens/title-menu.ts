import type { Cabinet } from "#arcade/cabinet.ts";
import type { Scene, SceneInput, Screen } from "#arcade/scene.ts";
import { ButtonRow } from "#arcade/widgets/button-row.ts";
import { cardScreen } from "#arcade/widgets/card.ts";
import { ChoiceList } from "#arcade/widgets/choice-list.ts";
import { inset, splitRows } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import type { Canvas } from "#screen/canvas.ts";
import { drawParagraphs } from "#screen/paragraphs.ts";
import { CLASS_IDS, CLASSES, type ClassId } from "../content/classes.ts";
import type { Mode } from "../content/night/numbers.ts";
import { RULES_VERSION } from "../content/numbers.ts";
import { THEMES } from "../content/themes.ts";
import { SeatControls } from "../controls/seat-controls.ts";
import { chooseLevels } from "../data/level-files/load.ts";
import { isPitchOpen, unlockedStarts } from "../data/profile.ts";
import { ALL_TIME, dailyTable, tableIn } from "../data/ranking.ts";
import type { SavedRun } from "../data/saved-run.ts";
import { pitchName } from "../view/night/terms.ts";
import { GOLD, NEON_BLUE, TEXT } from "../view/palette.ts";
import { classScreen } from "./class-select.ts";
import { showHighScores } from "./high-scores.ts";
import { MODE_WORDS, otherMode } from "./modes.ts";
import { choosePitch } from "./night/pitch.ts";
import { drawPage, MENU_CARD } from "./page.ts";
import { loadAndShowNotebook, showSettings } from "./play/menus.ts";
import { ownTunes, playRuns, type RunContext, type Start } from "./runs.ts";
import type { MenuEntry, TitleMenu } from "./title.ts";

/** What the command line has set the title up with. */
export interface TitleContext extends RunContext {
  readonly backRoom: readonly Cabinet[];
  readonly players: number;
  readonly isDaily: boolean;
  /** Who the first player is, until they choose again. */
  class: ClassId;
  /** The mode that the ways into a game are of. */
  mode: Mode;
}

/** What an entry of the title does. The title comes back unless this gives "quit". */
type MenuAction = () => Promise<unknown>;

function partnerFor(first: ClassId): ClassId {
  return CLASS_IDS.find((id) => id !== first) ?? first;
}

/** The run that a first key starts. */
export function usualStart({ class: first, mode, players, isDaily }: TitleContext): Start {
  return { mode, classes: players > 1 ? [first, partnerFor(first)] : [first], isDaily };
}

/** Asks each player for a class, then plays. */
async function chooseAndPlay(
  context: TitleContext,
  players: number,
  choices: Pick<Start, "level" | "isDaily" | "isFromCrate">,
): Promise<unknown> {
  const { session, profile, mode } = context;
  const start = { ...choices, mode };
  const first = await session.show(classScreen(players > 1 ? "Player 1" : "Pick one", context.class));
  if (!first) return null;
  context.class = first;
  profile.progress.change({ class: first });
  if (players === 1) return playRuns(context, { ...start, classes: [first] });
  const second = await session.show(classScreen("Player 2", partnerFor(first)));
  return second && playRuns(context, { ...start, classes: [first, second] });
}

async function startDeeper(context: TitleContext, levels: readonly number[]): Promise<unknown> {
  const entries = levels.map((value) => {
    const plan = chooseLevels().levels[value - 1];
    return { value, label: `Level ${value}: ${plan ? THEMES[plan.theme].name : ""}`, note: plan?.lore ?? "" };
  });
  const level = await context.session.show(menuPage("Way down", entries));
  return level && chooseAndPlay(context, context.players, { level });
}

const EMPTY_CRATE = cardScreen({
  title: "YOUR CRATE IS EMPTY",
  lines: () => [
    ["Import your collection, and a night offers you your own records:", TEXT],
    ["vinyl-gauntlet tunes import FILE", NEON_BLUE],
  ],
  choices: () => [{ label: "Back", value: null }],
});

async function playFromCrate(context: TitleContext): Promise<unknown> {
  if ((await ownTunes(context.session)).length === 0) return context.session.show(EMPTY_CRATE);
  return playRuns(context, { ...usualStart(context), isDaily: false, isFromCrate: true });
}

function switchEntry(context: TitleContext): MenuEntry<MenuAction> {
  const mode = otherMode(context.mode);
  return entry(`Go to ${MODE_WORDS[mode].name}`, MODE_WORDS[mode].blurb, async () => {
    context.mode = mode;
    context.profile.progress.change({ mode });
  });
}

function pitchEntry({ session, profile }: TitleContext): MenuEntry<MenuAction> {
  const { pitch } = profile;
  const isNextOpen = isPitchOpen(profile, pitch + 1);
  const note = isNextOpen ? `You have opened +${profile.progress.value.openPitch}` : "A win opens the next notch";
  const shown = isPitchOpen(profile, pitch) ? note : "Not opened yet, so unranked";
  return entry(pitchName(pitch), shown, () => choosePitch(session, profile, pitch));
}

async function showBackRoom({ session, backRoom }: TitleContext): Promise<void> {
  const entries = backRoom.map((value) => ({ value, label: value.name, note: value.blurb }));
  for (let row = 0; ; ) {
    const cabinet = await session.show(menuPage("Back room", entries, row));
    if (!cabinet) return;
    row = backRoom.indexOf(cabinet);
    await cabinet.play(session);
  }
}

function entry(label: string, note: string, value: MenuAction): MenuEntry<MenuAction> {
  return { label, note, value };
}

function resumeEntry(context: TitleContext, resumes: SavedRun): MenuEntry<MenuAction> {
  const { level, players } = resumes.checkpoint;
  const party = players.map(({ class: id, score }) => `${CLASSES[id].name}, ${score} points`).join("; ");
  const { mode } = context;
  const { table, isFromCrate, pitch = 0 } = resumes;
  const isDaily = table !== null && table !== tableIn(mode, ALL_TIME);
  const start = { mode, classes: players.map((player) => player.class), resumes, isDaily, isFromCrate, pitch };
  const terms = resumes.dailyToken ? "Daily. " : pitch > 0 ? `${pitchName(pitch)}. ` : "";
  const note =
    resumes.checkpoint.rulesVersion === RULES_VERSION ? terms + party : `Earlier rules, so unranked. ${party}`;
  return entry(`Resume level ${level}`, note, () => playRuns(context, start));
}

function startEntries(context: TitleContext, saved: SavedRun | null): MenuEntry<MenuAction>[] {
  const { session, mode, players, isDaily, seed, bag } = context;
  const { name } = CLASSES[context.class];
  const deeper = mode === "arcade" ? unlockedStarts(context.profile.progress.value) : [];
  const hasCrate = mode === "all-nighter" && !session.seat.online;
  const resume = saved ? [resumeEntry(context, saved)] : [];
  const label = isDaily ? "Play the daily" : players > 1 ? "Play together" : `Play as ${name}`;
  const daily = mode === "arcade" ? "The same run for everyone today" : "Today's shop and house rule. One try";
  const play = entry(label, MODE_WORDS[mode].blurb, () => playRuns(context, usualStart(context)));
  const isTryUnfinished = saved?.dailyToken !== undefined && saved.seed === dailyTable();
  const askedForNew = (isDaily && !isTryUnfinished) || players > 1 || seed !== undefined || bag !== undefined;
  return [
    ...(askedForNew ? [play, ...resume] : [...resume, play]),
    switchEntry(context),
    ...(mode === "all-nighter" && !isDaily ? [pitchEntry(context)] : []),
    entry("Choose a class", "Four ways to work a shop", () => chooseAndPlay(context, players, { isDaily })),
    entry("Two players", "Side by side on one keyboard", () => chooseAndPlay(context, 2, { isDaily })),
    entry("Daily run", daily, () => chooseAndPlay(context, players, { isDaily: true })),
    ...(hasCrate ? [entry("From my crate", "Unranked, with your own records", () => playFromCrate(context))] : []),
    ...(deeper.length > 0
      ? [entry("Start deeper", "Unranked, from where you have been", () => startDeeper(context, deeper))]
      : []),
  ];
}

export function titleMenu(context: TitleContext, saved: SavedRun | null): TitleMenu<MenuAction> {
  const { session, profile, backRoom } = context;
  const panel = new SeatControls(session, profile, context.players);
  const quit: MenuAction = async () => "quit";
  return {
    heading: MODE_WORDS[context.mode].name.toUpperCase(),
    starts: startEntries(context, saved),
    others: [
      entry("Notebook", "Every tune that you have identified", () => loadAndShowNotebook(session)),
      entry("High scores", "The best ten, and today's", () => showHighScores(session, context.mode)),
      entry("Settings", "Keys, sound and picture", () => showSettings(session, profile)),
      ...(backRoom.length > 0 ? [entry("Back room", "The other cabinets", () => showBackRoom(context))] : []),
      entry("Quit", "The shop will keep", quit),
    ],
    quit,
    help: () => panel.help(),
  };
}

const COLUMNS = 44;
const NOTE_ROWS = 4;

/** One of a few things, or null for going back. */
export function menuPage<Value>(heading: string, entries: readonly MenuEntry<Value>[], row = 0): Screen<Value | null> {
  return (finish): Scene => {
    const list = new ChoiceList(entries);
    list.index = row;
    const buttons = new ButtonRow([{ key: "escape", label: "back", value: true }]);
    return {
      draw(canvas: Canvas): void {
        const cardRows = entries.length + 4;
        const wanted = { columns: COLUMNS, rows: cardRows + NOTE_ROWS };
        const { body, foot } = drawPage(canvas, { heading, ink: NEON_BLUE, body: wanted });
        const [card, note] = splitRows(body, cardRows);
        list.draw(canvas, inset(drawPanel(canvas, card, MENU_CARD), 1, 1));
        drawParagraphs(canvas, note, [[entries[list.index]?.note ?? "", GOLD]]);
        buttons.draw(canvas, foot);
      },
      input(event: SceneInput): void {
        const value = buttons.input(event) ? null : list.input(event);
        if (value !== undefined) finish(value);
      },
    };
  };
}
