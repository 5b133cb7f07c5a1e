import type { Paragraph } from "#screen/paragraphs.ts";
import type { Cabinet } from "../cabinet.ts";
import type { Directory } from "../online/directory.ts";
import type { Browser } from "../online/online-player.ts";
import type { NodeAddress } from "../online/other-nodes.ts";
import type { Program, Session } from "../session.ts";
import { UserError } from "../user-error.ts";
import { cardScreen } from "../widgets/card.ts";
import { ARCADE_COLOURS } from "../widgets/menu-colours.ts";
import { showLeaderboards } from "./cards.ts";
import { type AccountActions, showPass } from "./pass.ts";
import { type LobbyAction, LobbyScene, type LobbyView } from "./screen.ts";

/** A game that a player has chosen, as data, since it may be played on another node. */
export type Errand =
  | { readonly to: "join" | "watch"; readonly listingId: string }
  | { readonly to: "play"; readonly cabinetId: string }
  | { readonly to: "open" };

export interface Arrival {
  /** They go straight to this, here. */
  readonly errand?: Errand;
  readonly note?: string;
  readonly browser?: Browser;
  /** Gets each reason that they are given for not getting what they chose. */
  onRefusal?(reason: string): void;
  /** Ends this session, for the player to carry on with the errand there. */
  moveTo?(node: NodeAddress, errand: Errand): void;
}

type Lobby = LobbyView & AccountActions;

/** A whole session on a server: the lobby, and back to it after every game. */
export function lobbyProgram(lobby: Lobby, { errand: first, note, onRefusal, moveTo }: Arrival): Program {
  return async (session): Promise<void> => {
    const choose = (last?: LobbyAction | "games"): Promise<LobbyAction> =>
      session.show((finish) => new LobbyScene(lobby, () => session.redraw(), finish, last));

    async function run(action: LobbyAction): Promise<void> {
      const errand = await errandFor(session, lobby, action);
      if (!errand) return;
      const node = nodeFor(lobby.directory, action);
      if (node && moveTo) moveTo(node, errand);
      else await runErrand(session, lobby, errand);
    }

    function explain(error: unknown): void {
      if (!(error instanceof UserError)) throw error;
      onRefusal?.(error.message);
      session.notify(error.message);
    }

    if (note) session.notify(note);
    if (first) await runErrand(session, lobby, first).catch(explain);
    let action = await choose(first && "listingId" in first ? "games" : undefined);
    for (; action !== "leave"; action = await choose(action)) await run(action).catch(explain);
  };
}

/** Shows whatever the action opens in the lobby itself. Null if that leads to no game. */
async function errandFor(session: Session, lobby: Lobby, action: LobbyAction): Promise<Errand | null> {
  const { directory, catalogue } = lobby;
  if (typeof action !== "string") return { to: action.to, listingId: action.listing.entry.id };
  if (action === "open") return { to: "open" };
  if (action === "account") await showPass(session, lobby);
  else if (action === "leaderboards")
    await showLeaderboards(session, directory.scoreboard, [catalogue.main, ...catalogue.backRoom]);
  else {
    const cabinet = action === "alone" ? catalogue.main : await chooseCabinet(session, catalogue.backRoom);
    if (cabinet) return { to: "play", cabinetId: cabinet.id };
  }
  return null;
}

/** A game never moves, so its player does. A new one opens here if it can. */
function nodeFor(directory: Directory, action: LobbyAction): NodeAddress | undefined {
  if (typeof action !== "string") return "node" in action.listing ? action.listing.node : undefined;
  return directory.load === null ? directory.others.leastLoaded : undefined;
}

async function runErrand(session: Session, { directory, presence, catalogue }: Lobby, errand: Errand): Promise<void> {
  if (errand.to === "open") await directory.play(presence, (listGame) => catalogue.openGame(session, listGame));
  else if (errand.to === "play") {
    const cabinet = [catalogue.main, ...catalogue.backRoom].find(({ id }) => id === errand.cabinetId);
    if (cabinet) await directory.play(presence, (listGame) => cabinet.play(session, listGame));
  } else if (errand.to === "join") await directory.join(presence, directory.listingOf(errand.listingId), session);
  else await directory.watch(directory.listingOf(errand.listingId), session);
}

function chooseCabinet(session: Session, cabinets: readonly Cabinet[]): Promise<Cabinet | null> {
  const lines = cabinets.map(({ name, blurb }): Paragraph => [`${name}: ${blurb}`, ARCADE_COLOURS.quiet]);
  const choices = [
    ...cabinets.map((cabinet, index) => ({ label: cabinet.name, value: cabinet, key: `${index + 1}` })),
    { label: "Back", value: null, key: "q" },
  ];
  return session.show(cardScreen({ title: "BACK ROOM", lines: () => lines, choices: () => choices }));
}
