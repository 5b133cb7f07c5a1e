import { Alarm } from "#arcade/clock.ts";
import type { Loop } from "#arcade/loop.ts";
import type { Screen } from "#arcade/scene.ts";
import { Session } from "#arcade/session.ts";
import { cardScreen } from "#arcade/widgets/card.ts";
import { ARCADE_COLOURS, HIGHLIGHT } from "#arcade/widgets/menu-colours.ts";
import type { Sound } from "#audio/sound.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import { type Accounts, guestStore } from "./accounts.ts";
import type { TerminalChannel } from "./channel.ts";
import type { Limits } from "./limits.ts";
import { RemoteTerminal } from "./remote-terminal.ts";

interface WaitingRoomParts {
  readonly loop: Loop;
  readonly limits: Limits;
  readonly accounts: Accounts;
  readonly sound: Sound;
}

type Outcome = "back" | "guest" | null;

const CHECK_MS = 250;

const LINES: Paragraph[] = [
  ["The arcade's database is away just now.", HIGHLIGHT],
  ["Your notebook and runs are safe in it.", ARCADE_COLOURS.text],
  ["Wait here, and you go in when it is back.", ARCADE_COLOURS.text],
];

const CHOICES = [
  { label: "Play as a guest: nothing is kept", value: "guest", key: "g" },
  { label: "Leave", value: null, key: "q" },
] as const;

/** Keeps a caller until the accounts are back, or they choose to be a guest. Null if they have gone. */
export async function waitForAccounts(channel: TerminalChannel, parts: WaitingRoomParts): Promise<Outcome> {
  const { loop, limits, accounts, sound } = parts;
  const { clock } = loop;
  const terminal = new RemoteTerminal(channel, clock, limits);
  const session = new Session({ terminal, sound, store: guestStore(limits, () => {}) }, loop);
  const dismiss = channel.onDismiss;
  let farewell: string | null = null;
  let outcome = null as Outcome;

  const card: Screen<Outcome> = (finish) => {
    const check = new Alarm(clock, () => {
      if (!accounts.isAway) finish("back");
      else if (clock.nowMs() - session.lastInputMs < limits.idleSeconds * 1000) check.setFor(clock.nowMs() + CHECK_MS);
      else channel.onDismiss("The arcade's database is still away. Please try again later.");
    });
    check.setFor(clock.nowMs() + CHECK_MS);
    const scene = cardScreen<Outcome>({ title: "ONE MOMENT", lines: () => LINES, choices: () => CHOICES })(finish);
    return { ...scene, close: (): void => check.clear() };
  };

  terminal.attach(session, channel);
  channel.onClose(() => session.end());
  channel.onDismiss = (message): void => {
    farewell = message;
    session.end();
  };
  await session.run(async () => {
    outcome = await session.show(card);
  });
  sound.close();
  channel.onDismiss = dismiss;
  if (farewell) dismiss(farewell);
  else if (!outcome) channel.close(0);
  return channel.isOpen ? outcome : null;
}
