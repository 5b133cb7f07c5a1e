import type { SceneInput } from "#arcade/scene.ts";
import { type Legend, legendScreen } from "#arcade/screens/legend.ts";
import type { PauseChoice } from "#arcade/screens/pause.ts";
import { listLayout, muteChoice, type PauseMenu } from "#arcade/screens/pause.ts";
import type { Session } from "#arcade/session.ts";
import { ordinal } from "#arcade/wording.ts";
import type { SeatControls } from "#gauntlet/controls/seat-controls.ts";
import { renewToken } from "#gauntlet/data/daily.ts";
import type { Profile } from "#gauntlet/data/profile.ts";
import { type PlayerPlacing, rankRun } from "#gauntlet/data/ranking.ts";
import { NEON_BLUE } from "#gauntlet/view/palette.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import { highScoresScreen, loadBoards, type TableExit } from "../high-scores.ts";
import { initialsScreen } from "../initials.ts";
import { bagScreen, nightNotes } from "../night/bag-screen.ts";
import { MENU_CARD } from "../page.ts";
import type { PlayContext } from "./context.ts";
import type { EndScreen } from "./end-screens.ts";
import { gameOverScreen, type PlayResult } from "./end-screens.ts";

export async function loadAndShowNotebook(session: Session): Promise<void> {
  await (await import("../notebook/screen.ts")).showNotebook(session);
}

export async function showSettings(session: Session, profile: Profile): Promise<void> {
  await session.show((await import("../settings/settings.ts")).settingsScreen(session, profile));
}

export function pauseMenu(
  { session, match, players, profile, party, saver }: PlayContext,
  controls: SeatControls,
  legend: () => Legend,
): PauseMenu<PlayResult> {
  const { online } = session.seat;
  // A page comes back by itself.
  const wayBack = (): string[] => (online && !online.browser ? ["Dropped? Come back with:", online.command()] : []);
  const { state } = match.simulation;
  const bag: PauseChoice = { key: "r", label: "Your records", show: () => session.show(bagScreen(match, players)) };
  const toTitle = { key: "t", label: saver ? "Save, back to title" : "Back to title", exit: "title" } as const;
  return {
    layout: listLayout({
      style: { ...MENU_CARD, border: "double", title: party ? "THE GAME GOES ON" : "PAUSED" },
      dims: () => session.settings.value.flashes,
      help: () => controls.help(),
      notes: () => [
        ...(party?.notes() ?? []),
        ...wayBack().map((note): Paragraph => [note, NEON_BLUE]),
        ...(online ? [] : nightNotes(state, players, session.size)),
      ],
    }),
    choices: () => [
      { key: "p", label: "Play on" },
      ...(state.night ? [bag] : []),
      ...(party?.choices() ?? []),
      { key: "l", label: "Legend", show: () => session.show(legendScreen(legend())) },
      { key: "n", label: "Notebook", show: () => loadAndShowNotebook(session) },
      { key: "o", label: "Settings", show: () => showSettings(session, profile).then(() => controls.rewire()) },
      muteChoice(session, "Sound is on", "Sound is off"),
      ...(party ? [] : [toTitle]),
      { key: "q", label: party ? "Leave the game" : saver ? "Save and quit" : "Quit", exit: "quit" },
    ],
  };
}

/** Null for an unranked run. */
export async function enterScores(context: PlayContext): Promise<PlayerPlacing[] | null> {
  const { session, match, profile, players, table, party, dailyToken } = context;
  if (table === null) return null;
  if (dailyToken && !(await renewToken(session.seat.store, match.simulation.state.options.seed, dailyToken)))
    return null;
  const { initials } = profile.progress.value;
  return rankRun(session, { state: match.simulation.state, players, table, initials, scoreId: party?.scoreId });
}

/** From the trainwreck until the player says what comes next. The scores are safe before anything is asked. */
export async function showAftermath(
  context: PlayContext,
  tunes: readonly string[],
  isStray: (event: SceneInput) => boolean,
): Promise<PlayResult> {
  const { session, match, party } = context;
  const { state } = match.simulation;
  const players = state.players.filter(({ index }) => context.players.includes(index)).map((player) => ({ ...player }));
  const isHome = state.phase === "ending";
  const placings = await enterScores(context);
  const wreck = { state, players, tunes, placings, hasTitle: !party, isHome };
  const endScreen: EndScreen = match.summary
    ? await (await import("../night/dawn.ts")).prepareDawn(context, match.summary, placings, isStray)
    : (asksForInitials): ReturnType<EndScreen> => gameOverScreen({ ...wreck, asksForInitials }, isStray);
  let asksForInitials = Boolean(placings?.length);
  for (;;) {
    const choice = await session.show(endScreen(asksForInitials));
    if (choice !== "sign") return choice;
    if ((await sign(context, placings ?? [])) === "restart") return "restart";
    asksForInitials = false;
  }
}

async function sign(
  { session, profile: { progress }, players }: PlayContext,
  placings: readonly PlayerPlacing[],
): Promise<TableExit> {
  for (const { player, score, place } of placings) {
    const who = players.length > 1 ? `Player ${player + 1}: ` : "";
    const name = await session.show(initialsScreen(`${who}${ordinal(place)} place with ${score.points}`, score.name));
    if (player === players[0]) progress.change({ initials: name });
    void session.scoreboard.sign(score, name);
  }
  const boards = await loadBoards(session, placings[0]?.score.table);
  const newIds = placings.map(({ score }) => score.id);
  return session.show(highScoresScreen(boards, newIds));
}
