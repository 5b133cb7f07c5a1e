import { linkTo, type Paragraph } from "#screen/paragraphs.ts";
import type { BrowserAccess } from "../online/browser-access.ts";
import type { Directory } from "../online/directory.ts";
import { faultInName, LONGEST_NAME } from "../online/names.ts";
import type { Browser, OnlinePlayer } from "../online/online-player.ts";
import type { Session } from "../session.ts";
import { cardScreen } from "../widgets/card.ts";
import type { Choice } from "../widgets/choice-list.ts";
import { ARCADE_COLOURS, HIGHLIGHT, LOBBY_BLUE } from "../widgets/menu-colours.ts";
import { showBrowsers, typeJoinCode } from "./browsers.ts";

const { text: TEXT, quiet: QUIET } = ARCADE_COLOURS;

export interface AccountActions {
  /** Resolves to false if the name is taken. */
  rename(name: string): Promise<boolean>;
  /** On a server with a browser door. */
  readonly browserAccess?: BrowserAccess;
}

type PassView = AccountActions & { readonly presence: OnlinePlayer; readonly directory: Directory };

/** It resolves to true to leave the pass for the lobby. */
type PassAction = () => Promise<unknown>;

/** The player's name, which they can change, and the commands and links that work for them. */
export async function showPass(session: Session, view: PassView): Promise<void> {
  const { presence } = view;
  const lines = (): Paragraph[] => [
    [`You are ${presence.player.name}.`, HIGHLIGHT],
    ...(presence.browser ? browserLines(presence, presence.browser) : sshLines(presence)),
  ];
  const card = cardScreen({ title: "YOUR PASS", lines, choices: () => choicesOf(session, view) });
  for (let act = await session.show(card); act && (await act()) !== true; ) act = await session.show(card);
}

function choicesOf(session: Session, view: PassView): Choice<PassAction | null>[] {
  const { presence, directory, browserAccess: access } = view;
  const { browser, player } = presence;
  const choices: Choice<PassAction | null>[] = [{ label: "Back", value: null, key: "q" }];
  const add = (label: string, key: string, value: PassAction): number => choices.push({ label, key, value });
  add("Change my name", "n", () => askForName(session, view));
  if (!access || !directory.web) return choices;
  const { home } = directory.web;
  if (!browser) add("Hear it in a browser", "h", () => showSoundLink(session, access));
  if (!player.isGuest) add("Your browsers", "b", () => showBrowsers(session, presence, access, home));
  if (browser && !player.token) add("Type a code", "c", () => typeJoinCode(session, access));
  return choices;
}

function browserLines({ player }: OnlinePlayer, { origin }: Browser): Paragraph[] {
  if (player.isGuest) return [["As a guest, you keep nothing when you leave.", TEXT]];
  return [
    ["This browser's cookie is your account.", TEXT],
    ["Clear it, and only another of your browsers can get back in.", QUIET],
    ["", TEXT],
    linkTo(`${origin}/notebook.csv`, LOBBY_BLUE, "Download your notebook"),
    ["", TEXT],
    linkTo(`${origin}/my-scores.csv`, LOBBY_BLUE, "Download your scores"),
  ];
}

function sshLines(presence: OnlinePlayer): Paragraph[] {
  const guest: Paragraph[] = [["Keep these to yourself. With a key (ssh-keygen) you would need no token.", QUIET]];
  return [
    ["To hear the game, run this in a second window:", TEXT],
    ...listeningCommands(presence.command("listen")).flatMap(([system, command]): Paragraph[] => [
      [system, QUIET],
      [command, LOBBY_BLUE],
    ]),
    ["If your link drops, your seat is kept a while:", TEXT],
    [presence.command(), LOBBY_BLUE],
    ["To print your notebook, or the scores:", TEXT],
    [presence.command("notebook"), LOBBY_BLUE],
    [presence.command("scores"), LOBBY_BLUE],
    ...(presence.player.token ? guest : []),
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

async function showSoundLink(session: Session, access: BrowserAccess): Promise<void> {
  const { url, qrCode } = await access.soundLink();
  const lines: Paragraph[] = [
    ["This plays your sound in any browser. It can only listen, for six hours.", TEXT],
    linkTo(url, LOBBY_BLUE),
  ];
  const choices = [{ label: "Back", value: null, key: "q" }];
  await session.show(
    cardScreen({ title: "YOUR SOUND", lines: () => lines, choices: () => choices, qrCode: () => qrCode }),
  );
}

async function askForName(session: Session, { rename }: AccountActions): Promise<void> {
  const { textEntry } = await import("../menus/text-entry.ts");
  const prompt = "What should the others call you?";
  const question = { title: "YOUR NAME", prompt, longest: LONGEST_NAME, check: faultInName };
  let answer = await session.show(textEntry(question));
  while (answer !== null && !(await rename(answer))) {
    const fault = "That is taken, or looks like a name that is.";
    answer = await session.show(textEntry({ ...question, answer, fault }));
  }
}
