import type { Paragraph } from "#screen/paragraphs.ts";
import type { Cabinet } from "../cabinet.ts";
import type { Presence } from "../online/directory.ts";
import { faultInName, LONGEST_NAME } from "../online/names.ts";
import { alignedColumns } from "../reports/report.ts";
import type { Score, Scoreboard } from "../scores.ts";
import type { Session } from "../session.ts";
import { cardScreen } from "../widgets/card.ts";
import type { Choice } from "../widgets/choice-list.ts";
import { ARCADE_COLOURS, HIGHLIGHT, LOBBY_BLUE } from "../widgets/menu-colours.ts";

export interface Naming {
  /** Resolves to false if the name is taken. */
  rename(name: string): Promise<boolean>;
}

/** The player's name, which they can change, and the commands that work for them. */
export async function showAccount(session: Session, presence: Presence, naming: Naming): Promise<void> {
  const choices = [
    { label: "Back", value: false, key: "q" },
    { label: "Change my name", value: true, key: "n" },
  ];
  const card = cardScreen({ title: "YOUR PASS", lines: () => accountLines(presence), choices: () => choices });
  while (await session.show(card)) await askForName(session, naming);
}

function accountLines(presence: Presence): Paragraph[] {
  const { name, token } = presence.player;
  const { text, quiet } = ARCADE_COLOURS;
  const guest: Paragraph[] = [["Keep these to yourself. With a key (ssh-keygen) you would need no token.", quiet]];
  return [
    [`You are ${name}.`, HIGHLIGHT],
    ["To hear the game, run this in a second window:", text],
    ...listeningCommands(presence.command("listen")).flatMap(([system, command]): Paragraph[] => [
      [system, quiet],
      [command, LOBBY_BLUE],
    ]),
    ["If your link drops, your seat is kept a while:", text],
    [presence.command(), LOBBY_BLUE],
    ["To print your notebook, or the scores:", text],
    [presence.command("notebook"), LOBBY_BLUE],
    [presence.command("scores"), LOBBY_BLUE],
    ...(token ? guest : []),
  ];
}

/** PowerShell's own pipe carries text, and only once its writer has ended, so on Windows cmd does the piping. */
function listeningCommands(listen: string): [system: string, command: string][] {
  return [
    ["On Linux:", `${listen} | aplay`],
    ["On macOS, after brew install sox:", `${listen} | play -q -t wav -`],
    ["On Windows, after winget install ffmpeg:", `cmd /c "${listen} | ffplay -nodisp -"`],
  ];
}

async function askForName(session: Session, { rename }: Naming): Promise<void> {
  const { textEntry } = await import("../menus/text-entry.ts");
  const prompt = "What should the others call you?";
  const question = { title: "YOUR NAME", prompt, longest: LONGEST_NAME, check: faultInName };
  let answer = await session.show(textEntry(question));
  while (answer !== null && !(await rename(answer))) {
    const fault = "That is taken, or looks like a name that is.";
    answer = await session.show(textEntry({ ...question, answer, fault }));
  }
}

const NO_SCORES: Paragraph[] = [["No scores yet. The first place is there for the taking.", ARCADE_COLOURS.text]];

/** Every current table of every cabinet that has a score on this server, one after another. */
export async function showLeaderboards(
  session: Session,
  scoreboard: Scoreboard,
  cabinets: readonly Cabinet[],
): Promise<void> {
  const boards = boardsOf(await scoreboard.current(), cabinets);
  const back: Choice<boolean> = { label: "Back", value: false, key: "q" };
  const choices = boards.length > 1 ? [{ label: "Next table", value: true, key: "right" }, back] : [back];
  for (let index = 0; ; index = (index + 1) % boards.length) {
    const [title, scores] = boards[index] ?? ["LEADERBOARDS", []];
    const lines = scores.length > 0 ? scoreLines(scores) : NO_SCORES;
    if (!(await session.show(cardScreen({ title, lines: () => lines, choices: () => choices })))) return;
  }
}

function boardsOf(tables: readonly Score[][], cabinets: readonly Cabinet[]): [title: string, scores: Score[]][] {
  return cabinets.flatMap(({ id, name }) =>
    tables
      .filter(([best]) => best?.game === id)
      .map((scores): [string, Score[]] => [`${name} · ${scores[0]?.table}`.toUpperCase(), scores]),
  );
}

function scoreLines(scores: readonly Score[]): Paragraph[] {
  const rows = scores.map(({ name, points, details, date }, place) => {
    const extras = Object.entries(details).map(([key, value]) =>
      typeof value === "number" ? `${key} ${value}` : value,
    );
    return [`${place + 1}.`, name, `${points}`.padStart(7), ...extras, date.slice(0, 10)];
  });
  const lines = alignedColumns(rows).trimEnd().split("\n");
  return lines.map((line, place) => [line, place === 0 ? HIGHLIGHT : ARCADE_COLOURS.text]);
}
