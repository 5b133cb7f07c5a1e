interface Limit {
  readonly usual: number;
  readonly meaning: string;
  /** 1, unless this says otherwise. */
  readonly least?: number;
}

/** Every limit of the server. Each is a flag of `serve`: `maxRooms` is `--max-rooms`. */
export const SERVER_LIMITS = {
  maxConnections: { usual: 300, meaning: "connections in all" },
  maxPerAddress: { usual: 16, meaning: "connections from one address" },
  handshakeSeconds: { usual: 60, meaning: "time to log in and ask for something" },
  maxAuthTries: { usual: 6, meaning: "keys that a client may try before it is a guest" },
  maxChannels: { usual: 4, meaning: "sessions on one connection" },
  maxInputRate: { usual: 4096, meaning: "bytes of keys a second from one player", least: 512 },
  maxColumns: { usual: 300, meaning: "the widest picture", least: 40 },
  maxRows: { usual: 100, meaning: "the tallest picture", least: 15 },
  idleSeconds: { usual: 900, meaning: "time without a key before a player is sent home" },
  holdSeconds: { usual: 60, meaning: "how long a seat is kept after a drop" },
  maxRooms: { usual: 100, meaning: "games at once" },
  maxLatePercent: {
    usual: 50,
    meaning: "share of recent ticks, or pairs, with no time to spare, past which no game starts",
  },
  maxSpectators: { usual: 20, meaning: "spectators of one game", least: 0 },
  maxPlayers: { usual: 10_000, meaning: "players with saved data", least: 0 },
  maxPlayerKb: { usual: 1024, meaning: "what each player's own levels may take, in KB" },
} as const;

export type Limits = { readonly [Name in keyof typeof SERVER_LIMITS]: number };

export const LIMIT_ROWS: readonly (readonly [name: string, limit: Limit])[] = Object.entries(SERVER_LIMITS);
