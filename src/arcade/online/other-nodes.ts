/** An open game, as other nodes are told of it. */
export interface GameEntry {
  readonly id: string;
  readonly cabinet: string;
  readonly title: string;
  readonly freeSlots: number;
  readonly isByInvitation: boolean;
  readonly spectators: number;
}

/** Whether anyone in the lobby may take a seat. */
export function isJoinable({ isByInvitation, freeSlots }: GameEntry): boolean {
  return !isByInvitation && freeSlots > 0;
}

/** One of the processes that make up an arcade. */
export interface NodeAddress {
  /** New at every start. */
  readonly id: string;
  /** Its private port, as `HOST:PORT`. */
  readonly address: string;
}

/** What a node tells the others of itself. */
export interface NodeEntry extends NodeAddress {
  readonly players: number;
  /** The share of its rooms that are taken, or null if it takes no new game. */
  readonly load: number | null;
  readonly games: readonly GameEntry[];
}

/** A game on another node, which the lobby shows as it does one here. */
export interface RemoteListing {
  readonly node: NodeAddress;
  entry: GameEntry;
}

export function addressOf({ id, address }: NodeAddress): NodeAddress {
  return { id, address };
}

/** The rest of the arcade, as it was last heard of. A game keeps its listing for as long as it is open. */
export class OtherNodes {
  #nodes: readonly NodeEntry[] = [];
  #listings = new Map<string, RemoteListing>();

  get count(): number {
    return this.#nodes.length;
  }

  get players(): number {
    return this.#nodes.reduce((sum, { players }) => sum + players, 0);
  }

  get listings(): Iterable<RemoteListing> {
    return this.#listings.values();
  }

  get leastLoaded(): NodeAddress | undefined {
    const [node] = this.#nodes.filter(({ load }) => load !== null).sort((a, b) => Number(a.load) - Number(b.load));
    return node && addressOf(node);
  }

  /** Returns whether a lobby would now look different. */
  update(nodes: readonly NodeEntry[]): boolean {
    const [players, before] = [this.players, this.#listings];
    let hasChanged = false;
    this.#nodes = nodes;
    this.#listings = new Map();
    for (const node of nodes) {
      for (const entry of node.games) {
        const listing = before.get(entry.id) ?? { node: addressOf(node), entry };
        hasChanged ||= !before.has(entry.id) || listing.entry !== entry;
        listing.entry = entry;
        this.#listings.set(entry.id, listing);
      }
    }
    return hasChanged || players !== this.players || before.size !== this.#listings.size;
  }
}
