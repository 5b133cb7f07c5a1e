/** The shape of a floor, a letter for each block: `#` where a room may lie. It is mirrored or turned at random. */
export type Outline = readonly string[];

const outlinesIn = (drawing: string): Outline[] =>
  drawing.split("\n\n").flatMap((shelf) => {
    const lines = shelf
      .trim()
      .split("\n")
      .map((line) => line.trim().split(/ +/));
    return (lines[0] ?? []).map((_, nth) => lines.flatMap((line) => line[nth] ?? []));
  });

/** Each has room for a hall, two blocks by two. */
export const OUTLINES: readonly Outline[] = outlinesIn(`
  #####  .####.  ##.##  ..####  ######  .#####
  #####  ######  #####  ######  ######  ######
  #####  .####.  #####  ####..  ##..##  #####.

  #######  ##...##  .#####.  ..#####  #######  #######
  #######  #######  #######  #######  .#####.  #######
  ..###..  #######  .#####.  #####..  ..###..  ##.#.##

  ####  .###.  ##...  #####  ##.##  .###.  ###..  #####
  ####  #####  ###..  #####  ##.##  #####  #####  ##.##
  ####  #####  #####  .###.  #####  #####  #####  ##.##
  ####  .###.  #####  ..#..  #####  ##.##  ..###  #####

  ..##..  .####.  ######  ####..  ##..##  ######  ###...  ##..##  ######
  ######  ######  ######  #####.  ######  ######  ###...  ##..##  ##..##
  ######  ######  ..##..  .#####  ######  .####.  ######  ######  ######
  ..##..  .####.  ..##..  ..####  ##..##  ..##..  ######  ######  .####.

  .###.  ..#..  ###..  #####  ..###  ##.##  .###.
  #####  .###.  ####.  ##.##  ..###  #####  #####
  #####  #####  #####  ##.##  #####  .###.  ##.##
  #####  #####  .####  #####  #####  #####  #####
  .###.  ##.##  ..###  .###.  ###..  ##.##  .###.

  ..###..  ###.###  ####...  ...#...  ##...##
  #######  #######  ######.  .#####.  #######
  #######  .#####.  .######  #######  .#####.
  ..###..  ...#...  ...####  ##.#.##  .##.##.
`);

/** For a boss's floor. The arena takes three blocks of the first two rows, and its door is below the middle one. */
export const ARENA_OUTLINES: readonly Outline[] = outlinesIn(`
  ###  .###.  .###.  .###.  ###..  ####  .###.  ###.
  ###  .###.  .###.  #####  ###..  ####  .###.  ####
  ###  #####  .###.  #####  #####  ####  #####  ####
  ###  .###.  #####  ..#..  ..###  ..##  #.#.#  .###
`);

/** For a hand that fits none of the outlines of its size. Its rooms huddle together, so the floor is still compact. */
export const OPEN_GROUND: Outline = Array(6).fill("#######");

export function blocksOf(outline: Outline): number {
  return outline.join("").replaceAll(".", "").length;
}
