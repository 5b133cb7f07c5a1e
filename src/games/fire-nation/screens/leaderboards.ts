import { EARLIER_RULES_NOTE, rulesMark } from "#arcade/earlier-rules.ts";
import type { OnlinePlayer } from "#arcade/online/online-player.ts";
import { type Placing, rankScores } from "#arcade/ranking.ts";
import type { Screen } from "#arcade/scene.ts";
import { newScore, type Score, TOP_PLACES } from "#arcade/scores.ts";
import { drawScoreRow, type ScoreColumn, type ScoreTable, scoresScreen } from "#arcade/screens/scores.ts";
import { ordinal } from "#arcade/wording.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { KEEP } from "#screen/colour.ts";
import { drawCentred, truncate } from "#screen/text.ts";
import { DIFFICULTIES, RULES_VERSION } from "../content/numbers.ts";
import type { GameState } from "../rules/state.ts";
import { GOLD, MENU_COLOURS, QUIET, TEXT, WATER } from "../view/palette.ts";
import { drawCard, page } from "./cards.ts";
import { type CabinetContext, stepDifficulty } from "./context.ts";
import type { MenuBackdrop } from "./menu-backdrop.ts";

export const GAME = "fire-nation";
const LONGEST_SCORE_NAME = 16;

/** Saves a run's score, and on a server publishes it, unless the player is a guest. */
export async function keepScore({ session, choices }: CabinetContext, state: GameState): Promise<Placing | null> {
  const { online } = session.seat;
  const score = newScore({
    game: GAME,
    table: state.difficulty,
    name: online?.player.name ?? (choices.value.name || "Keeper"),
    points: state.score,
    rulesVersion: RULES_VERSION,
    details: { level: state.levelIndex + 1, outcome: state.phase === "won" ? "won" : "lost" },
  });
  return (await rankScores(session, [{ own: score, shared: score }]))[0] ?? null;
}

/** Saves the score first, so that it is safe, and then asks who made it if it is in the top ten. */
export async function signScore(context: CabinetContext, state: GameState): Promise<void> {
  const { session, choices } = context;
  const { online } = session.seat;
  const placing = await keepScore(context, state);
  const { store } = session.seat;
  // Word of a failure to save stays where it is.
  if (online && state.score > 0 && !store.problems.unsaved) {
    const guestNote = `You ${online.browser ? "are a guest" : "have no SSH key"} here, so your score will not be published.`;
    const when = store.isDelayed
      ? "goes on the leaderboard when the database is back"
      : "is on this server's leaderboard";
    session.notify(online.player.isGuest ? guestNote : `Your score ${when}.`);
  }
  if (online || !placing) return;
  const { score, place } = placing;
  const { textEntry } = await import("#arcade/menus/text-entry.ts");
  const prompt = `${ordinal(place)} place with ${score.points}. Your name?`;
  const question = { title: "TOP TEN", prompt, answer: choices.value.name, longest: LONGEST_SCORE_NAME };
  const name = await session.show(textEntry({ ...question, colours: MENU_COLOURS }));
  if (!name || name === score.name) return;
  choices.change({ name });
  await session.scoreboard.sign(score, name);
}

export const HELP_TITLE = "How to see and publish leaderboards?";

export async function showFireLeaderboards(context: CabinetContext, backdrop: MenuBackdrop): Promise<void> {
  const { session } = context;
  const { online } = session.seat;
  const boards: ScoreTable[] = [
    { title: online ? "your own" : "this machine", scores: (await session.scoreboard.current()).flat() },
  ];
  if (online) boards.unshift({ title: "everyone here", scores: (await online.scoreboard.current()).flat() });
  while ((await session.show(backdrop.behind(boardScreen(context, boards)))) === "help") {
    await session.show(backdrop.behind(leaderboardHelp(online)));
  }
}

function boardScreen(context: CabinetContext, boards: readonly ScoreTable[]): Screen<"help" | "back"> {
  let turns = 0;

  function drawTable(canvas: Canvas): Area {
    const { difficulty } = context.choices.value;
    const { title = "", scores = [] } = boards[turns % boards.length] ?? {};
    const room = drawCard(canvas, "LEADERBOARDS", 44, TOP_PLACES + 4);
    const top = scores.filter(({ game, table }) => game === GAME && table === difficulty).slice(0, TOP_PLACES);
    const first = room.top + (room.rows > TOP_PLACES + 3 ? 2 : 1);
    const columns: ScoreColumn[] = [
      { at: 0 },
      { at: room.columns - 9, alignsRight: true, style: BOLD },
      { at: room.columns - 9 },
      { at: room.columns, alignsRight: true, ink: QUIET },
    ];
    drawCentred(canvas, room, room.top, `${DIFFICULTIES[difficulty].name}: ${title}`, WATER, KEEP, BOLD);
    for (const [index, score] of top.entries()) {
      drawScoreRow(canvas, room.left, first + index, columns, cellsOf(score, index + 1), index === 0 ? GOLD : TEXT);
    }
    if (top.some((score) => rulesMark(score, RULES_VERSION)) && first + top.length < room.top + room.rows - 1)
      drawCentred(canvas, room, first + top.length, EARLIER_RULES_NOTE, QUIET);
    if (top.length === 0) drawCentred(canvas, room, first + 3, "No scores yet.", QUIET);
    return { ...room, top: room.top + room.rows - 1, rows: 1 };
  }

  return scoresScreen<"help" | "back">(drawTable, [
    { key: "left", label: "", value: () => stepDifficulty(context, -1) },
    { key: "right", label: "", value: () => stepDifficulty(context, 1) },
    ...(boards.length > 1 ? [{ key: "w", label: "Whose", value: () => turns++ }] : []),
    { key: "h", label: "Publish", value: "help" },
    { key: "escape", label: "Back", value: "back" },
  ]);
}

function cellsOf(score: Score, place: number): string[] {
  const { name, points, details } = score;
  const outcome = details.outcome === "won" ? "won" : truncate(`level ${details.level}`, 8);
  return [
    `${String(place).padStart(2)}  ${truncate(name, LONGEST_SCORE_NAME)}`,
    String(points),
    rulesMark(score, RULES_VERSION),
    outcome,
  ];
}

export function leaderboardHelp(online: OnlinePlayer | undefined): Screen<void> {
  return page(HELP_TITLE, online ? helpOnServer(online) : HELP_AT_HOME);
}

const HELP_AT_HOME = [
  "Scores made here stay on this machine. To print them:",
  " vinyl-gauntlet scores",
  "(Use the command that you play with: in a clone, npm start scores)",
  "",
  "A shared leaderboard lives on an SSH server. To run one:",
  " vinyl-gauntlet serve --host 0.0.0.0",
  "",
  "To publish a score, play there with an SSH key. Make a key if you have none, then connect and open the back room:",
  " ssh-keygen -t ed25519",
  " ssh -p 2222 HOST",
  "",
  "To see a server's leaderboards without playing:",
  " ssh -p 2222 HOST scores",
  "",
  "A guest with no SSH key can play, but their score will not be published.",
];

function helpOnServer(online: OnlinePlayer): string[] {
  const { isGuest, name } = online.player;
  const published = `Every run that you play here is published, under the name ${name}.`;
  if (online.browser) {
    if (isGuest) return ["You are a guest here, so your score will not be published."];
    return [published, "", "To download your own scores:", ` ${online.browser.origin}/my-scores.csv`];
  }
  const standing = isGuest
    ? [
        "You came with no SSH key, so your score will not be published. Make a key, and connect again:",
        " ssh-keygen -t ed25519",
        ` ${online.command().replace(/\S+@/, "")}`,
      ]
    : [published];
  return [
    ...standing,
    "",
    "To see this server's leaderboards without playing:",
    ` ${online.command("scores")}`,
    "",
    "To see only your own scores:",
    ` ${online.command("my-scores")}`,
  ];
}
