import { NOBODY } from "#engine/events.ts";
import { centreOf, isSolid } from "#engine/grid.ts";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import { ENEMIES } from "../content/enemies.ts";
import { STACK_LETTERS } from "../content/living-maze.ts";
import type { TileId } from "../content/tiles.ts";
import { TILES } from "../content/tiles.ts";
import type { Level } from "../rules/state.ts";
import { laserPhaseAt } from "../rules/tiles/laser.ts";
import type { Facts, Position } from "./facts.ts";

const LETTERS = [
  ...(["lift", "laser", "pedal", "shutter", "flight-case", "cardboard-booth"] as const).map(
    (tile) => TILES[tile].letter,
  ),
  ...STACK_LETTERS,
  ENEMIES.requester.letter,
];

/** Nothing for a level that began with none of the living maze. */
export function mazeFactsOf(level: Level): Pick<Facts, "maze"> {
  const { plan, grid, tiles, ticks } = level;
  const { lasers, stacks, cases, cardboard, tag } = level.maze;
  if (!plan.rows.some((row) => LETTERS.some((letter) => row.includes(letter)))) return {};
  const placesOf = (id: TileId): Position[] => tiles.flatMap((tile, cell) => (tile === id ? centreOf(grid, cell) : []));
  return {
    maze: {
      lifts: placesOf("lift"),
      lasers: lasers.map(({ x, y }) => ({ x, y, lit: laserPhaseAt(ticks) === "lit" })),
      stacks: stacks.map(({ x, y, group }) => ({
        x,
        y,
        group: Number(STACK_LETTERS[group]),
        shut: isSolid(grid, x, y),
      })),
      pedals: placesOf("pedal"),
      shutters: placesOf("shutter"),
      cases: cases.map(({ x, y, hp }) => ({ x, y, hp })),
      cardboardBooths: cardboard.map(({ x, y, isFlat }) => ({ x, y, flat: isFlat })),
      tag: tag.player === NOBODY ? null : { player: tag.player, secondsLeft: tag.ticksLeft / TICKS_PER_SECOND },
    },
  };
}
