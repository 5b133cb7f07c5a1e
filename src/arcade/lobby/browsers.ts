import type { Paragraph } from "#screen/paragraphs.ts";
import { type BrowserAccess, JOIN_CODE_LIFE_MS, type ListedBrowser } from "../online/browser-access.ts";
import type { OnlinePlayer } from "../online/online-player.ts";
import type { Screen } from "../scene.ts";
import type { Session } from "../session.ts";
import { UserError } from "../user-error.ts";
import { cardScreen } from "../widgets/card.ts";
import type { Choice } from "../widgets/choice-list.ts";
import { ARCADE_COLOURS, HIGHLIGHT, LOBBY_BLUE } from "../widgets/menu-colours.ts";
import { counted } from "../wording.ts";

const { text: TEXT, quiet: QUIET } = ARCADE_COLOURS;
const GAP: Paragraph = ["", TEXT];
const POLL_MS = 500;
/** A code, with room for a stray space or two. */
const CODE_COLUMNS = 20;

/** Whoever holds the other end of a code may be on another node, and can only be asked after. */
async function showWhileAsking<Answer>(
  session: Session,
  screen: Screen<unknown>,
  ask: () => Promise<Answer | null>,
): Promise<Answer | null> {
  const { clock } = session.loop;
  const untilMs = clock.nowMs() + JOIN_CODE_LIFE_MS;
  let isShown = true;
  try {
    const outcome = await session.show<Answer | UserError | null>((finish) => {
      async function poll(): Promise<void> {
        for (; isShown; await new Promise<void>((resolve) => clock.after(POLL_MS, resolve))) {
          const isLate = clock.nowMs() >= untilMs;
          const answer = isLate ? new UserError("That code's five minutes are up.") : await ask().catch(asRefusal);
          if (answer !== null && isShown) finish(answer);
        }
      }
      session.launch(poll);
      return screen(() => finish(null));
    });
    if (outcome instanceof UserError) throw outcome;
    return outcome;
  } finally {
    isShown = false;
  }
}

function asRefusal(error: unknown): UserError {
  if (error instanceof UserError) return error;
  throw error;
}

function card<Value>(title: string, lines: Paragraph[], ...choices: Choice<Value>[]): Screen<Value | null> {
  return cardScreen({ title, lines: () => lines, choices: () => choices, isProse: true });
}

/** The browsers that open this account. Resolves to true if one has just joined it. */
export async function showBrowsers(
  session: Session,
  presence: OnlinePlayer,
  access: BrowserAccess,
  home: string,
): Promise<boolean> {
  for (;;) {
    const browsers = await access.browsers();
    const lines: Paragraph[] = [
      [`Play as ${presence.player.name} on your phone, or in any other browser, with the same notebook.`, TEXT],
      ...(browsers.length > 0 ? [["Those below can now. Pick one to shut it out.", QUIET] as const] : []),
    ];
    const picked = await session.show(
      card<ListedBrowser | "add" | null>(
        "YOUR BROWSERS",
        lines,
        { label: "Add a browser", value: "add", key: "a" },
        ...browsers.map((browser) => ({ label: describe(browser, presence), value: browser })),
        { label: "Back", value: null, key: "q" },
      ),
    );
    if (picked === null) return false;
    if (picked !== "add") await askToShutOut(session, presence, access, picked);
    else if (await offerCode(session, access, home)) return true;
  }
}

function describe({ id, label, joined }: ListedBrowser, presence: OnlinePlayer): string {
  return `${label}, ${id === presence.browser?.id ? "this one" : joined.slice(0, 10)}`;
}

async function askToShutOut(
  session: Session,
  presence: OnlinePlayer,
  access: BrowserAccess,
  browser: ListedBrowser,
): Promise<void> {
  const isThis = browser.id === presence.browser?.id;
  const lines: Paragraph[] = [
    [describe(browser, presence), HIGHLIGHT],
    ["It will start afresh, as a newcomer with an empty notebook.", TEXT],
    ...(isThis ? [["You will need another of your browsers, or your key, to get back in.", TEXT] as const] : []),
  ];
  const choices = [
    { label: "Keep it", value: false, key: "q" },
    { label: "Shut it out", value: true, key: "x" },
  ];
  if (await session.show(card("SHUT IT OUT?", lines, ...choices))) await access.shutOut(browser);
}

/** Resolves to whether a browser joined. */
async function offerCode(session: Session, access: BrowserAccess, home: string): Promise<boolean> {
  const offer = await access.offerCode();
  try {
    const steps: Paragraph[] = [
      ["In the other browser, open", TEXT],
      [home, LOBBY_BLUE],
      ['Choose "Your account", then "Type a code", and type', TEXT],
      GAP,
      [offer.code, HIGHLIGHT],
      GAP,
      ["It is good once, for five minutes, while this card is up. Tell it to nobody.", QUIET],
    ];
    const waiting = card("YOUR CODE", steps, { label: "Cancel", value: null, key: "q" });
    const claim = await showWhileAsking(session, waiting, offer.claim);
    if (!claim) return false;
    const question: Paragraph[] = [
      [`${claim.label}, where the player is ${claim.name}, has typed your code.`, HIGHLIGHT],
      ["If that is you, let it in: it will play as you, and you gain its notebook and pitches.", TEXT],
    ];
    const choices = [
      { label: "No, refuse it", value: false, key: "n" },
      { label: "Yes, that is me", value: true, key: "y" },
    ];
    if (!(await session.show(card("IS THAT YOU?", question, ...choices)))) return false;
    const added = await offer.accept();
    const brought = added > 0 ? `, and added ${counted(added, "record")} to your notebook` : "";
    session.notify(`${claim.label} has joined${brought}.`);
    return true;
  } finally {
    await offer.close();
  }
}

/** In a browser: takes a code from another window, and makes this browser that account's. */
export async function typeJoinCode(session: Session, access: BrowserAccess): Promise<void> {
  const { textEntry } = await import("../menus/text-entry.ts");
  const prompt =
    'Where you already play, choose "Your browsers" to make a code. This notebook goes with you. ' +
    "This browser's name, scores and saved runs are left behind for good.";
  const question = { title: "TYPE A CODE", prompt, longest: CODE_COLUMNS };
  for (let answer = await session.show(textEntry(question)); answer; ) {
    const request = await access.typeCode(answer);
    if (request) {
      const lines: Paragraph[] = [[`Now say yes where ${request.name} made the code.`, HIGHLIGHT]];
      const waiting = card("NEARLY THERE", lines, { label: "Cancel", value: null, key: "q" });
      const verdict = await showWhileAsking(session, waiting, request.verdict).finally(request.close);
      if (verdict === "refused") throw new UserError("That was refused where the code was made.");
      if (verdict === "joined") access.reconnect();
      return;
    }
    const fault = "That code opens nothing: it is used, expired or mistyped.";
    answer = await session.show(textEntry({ ...question, answer, fault }));
  }
}
