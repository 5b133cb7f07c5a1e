import type { Paragraph } from "#screen/paragraphs.ts";
import type { Cabinet } from "../cabinet.ts";
import type { Listing } from "../online/directory.ts";
import type { Browser } from "../online/online-player.ts";
import type { Program, Session } from "../session.ts";
import { UserError } from "../user-error.ts";
import { cardScreen } from "../widgets/card.ts";
import { ARCADE_COLOURS } from "../widgets/menu-colours.ts";
import { type Naming, showAccount, showLeaderboards } from "./cards.ts";
import { type LobbyAction, LobbyScene, type LobbyView } from "./screen.ts";

export interface Arrival {
  /** They go straight to this game. */
  readonly invitedTo?: Listing;
  readonly note?: string;
  readonly browser?: Browser;
  /** Gets each reason that they are given for not getting what they chose. */
  onRefusal?(reason: string): void;
}

/** A whole session on a server: the lobby, and back to it after every game. */
export function lobbyProgram(lobby: LobbyView & Naming, { invitedTo, note, onRefusal }: Arrival): Program {
  return async (session): Promise<void> => {
    if (note) session.notify(note);
    const choose = (last?: LobbyAction): Promise<LobbyAction> =>
      session.show((finish) => new LobbyScene(lobby, () => session.redraw(), finish, last));
    let action: LobbyAction = invitedTo ? { listing: invitedTo, to: "join" } : await choose();
    for (; action !== "leave"; action = await choose(action)) {
      await run(session, lobby, action).catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
        onRefusal?.(error.message);
        session.notify(error.message);
      });
    }
  };
}

async function run(session: Session, lobby: LobbyView & Naming, action: LobbyAction): Promise<void> {
  const { directory, presence, catalogue } = lobby;
  if (typeof action !== "string") {
    await (action.to === "join"
      ? directory.join(presence, action.listing, session)
      : directory.watch(action.listing, session));
  } else if (action === "account") await showAccount(session, presence, lobby);
  else if (action === "leaderboards")
    await showLeaderboards(session, directory.scoreboard, [catalogue.main, ...catalogue.backRoom]);
  else if (action === "open") await directory.play(presence, (listGame) => catalogue.openGame(session, listGame));
  else {
    const cabinet = action === "alone" ? catalogue.main : await chooseCabinet(session, catalogue.backRoom);
    if (cabinet) await directory.play(presence, (listGame) => cabinet.play(session, listGame));
  }
}

function chooseCabinet(session: Session, cabinets: readonly Cabinet[]): Promise<Cabinet | null> {
  const lines = cabinets.map(({ name, blurb }): Paragraph => [`${name}: ${blurb}`, ARCADE_COLOURS.quiet]);
  const choices = [
    ...cabinets.map((cabinet, index) => ({ label: cabinet.name, value: cabinet, key: `${index + 1}` })),
    { label: "Back", value: null, key: "q" },
  ];
  return session.show(cardScreen({ title: "BACK ROOM", lines: () => lines, choices: () => choices }));
}
