import { readFileSync } from "node:fs";
import { packageFile } from "#arcade/files/package-files.ts";
import { createRoom, type Room, type RoomSet } from "#gauntlet/content/floors/rooms.ts";
import { TILES } from "#gauntlet/content/tiles.ts";

let shipped: RoomSet | undefined;

/** The rooms that a night's floors are dealt from. They are read when first asked for, and once. */
export function shippedRooms(): RoomSet {
  shipped ??= {
    starts: roomsIn("starts"),
    passages: roomsIn("passages"),
    halls: {
      "record-shop": roomsIn("halls/record-shop"),
      "record-fair": roomsIn("halls/record-fair"),
      "club-night": roomsIn("halls/club-night"),
      archive: roomsIn("halls/archive"),
    },
    sides: roomsIn("sides"),
    secrets: roomsIn("secrets"),
    booths: roomsIn("booths"),
  };
  return shipped;
}

/** A room is a line `Name: idea` and then its grid. Blank lines part the rooms, and `//` starts a comment line. */
function roomsIn(file: string): Room[] {
  const text = readFileSync(packageFile("levels", "rooms", `${file}.txt`), "utf8");
  const blocks = text.replace(/^\/\/.*/gm, "").trim();
  return blocks.split(/\n\s*\n/).map((block) => {
    const [heading = "", ...rows] = block.replaceAll("#", TILES.wall.letter).split(/\r?\n/);
    const colon = heading.indexOf(":");
    return createRoom(heading.slice(0, colon), heading.slice(colon + 1).trim(), rows);
  });
}
