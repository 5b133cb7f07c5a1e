/** The room in which a night's boss is fought, in the letters of level files. */
export interface ArenaPlan {
  readonly name: string;
  readonly lore: string;
  /**
   * 21 by 17 with its walls, so that 80×24 shows the whole. It holds the boss and the booth. Its one door is the three
   * tiles in the middle of the last row: a wider gap would not count as a door, and the room would not end there.
   */
  readonly rows: readonly string[];
}

/** By floor. */
export const ARENAS: Readonly<Partial<Record<number, ArenaPlan>>> = {
  4: {
    name: "The Dust Sleeve",
    lore: "Midnight. Something has been nesting under the trestle tables.",
    rows: [
      "WWWWWWWWWWWWWWWWWWWWW",
      "WWW.......X.......WWW",
      "WW.................WW",
      "W...................W",
      "W....O.........O....W",
      "W.........Q.........W",
      "W...................W",
      "W...................W",
      "W...................W",
      "W...................W",
      "W...................W",
      "W...................W",
      "W....O.........O....W",
      "W...................W",
      "WW.................WW",
      "WWW...............WWW",
      "WWWWWWWWW...WWWWWWWWW",
    ],
  },
  8: {
    name: "The Founder's Set",
    lore: "3 am. He heard it on opening night, and has kept the party going ever since.",
    rows: [
      "WWWWWWWWWWWWWWWWWWWWW",
      "WO......O.X.O......OW",
      "W...................W",
      "W...................W",
      "W.........N.........W",
      "W...................W",
      "W...................W",
      "W...................W",
      "W...................W",
      "W...................W",
      "W...................W",
      "W...................W",
      "W...................W",
      "W...................W",
      "W...................W",
      "WO.................OW",
      "WWWWWWWWW...WWWWWWWWW",
    ],
  },
  12: {
    name: "The White Label",
    lore: "Dawn. No name, no artist, no year. It does not want to be known.",
    rows: [
      "WWWWWWWWWWWWWWWWWWWWW",
      "WWWWWWWW..X..WWWWWWWW",
      "WWWWWWL.......LWWWWWW",
      "WWWWW...........WWWWW",
      "WWWW.............WWWW",
      "WWWW.............WWWW",
      "WWW...............WWW",
      "WWW...............WWW",
      "WWWL......8......LWWW",
      "WWW...............WWW",
      "WWW...............WWW",
      "WWWW.............WWWW",
      "WWWW.............WWWW",
      "WWWWW...........WWWWW",
      "WWWWWWL.......LWWWWWW",
      "WWWWWWWW.....WWWWWWWW",
      "WWWWWWWWW...WWWWWWWWW",
    ],
  },
};
