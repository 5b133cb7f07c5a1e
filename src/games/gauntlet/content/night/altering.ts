import { createFlowField, fillFlow, stepsFrom } from "#engine/flow-field.ts";
import { cellBeside, cellOffset } from "#engine/grid.ts";
import { type Random, randomBelow } from "#engine/random.ts";
import { gridOf, LEGEND, type LevelPlan, squaresOf, startCellOf } from "../level-plan.ts";
import { isPassable, TILES } from "../tiles.ts";
import type { Conditions } from "./conditions.ts";
import { TWIST_CLEARANCE_STEPS } from "./numbers.ts";

const SIDES = [0, 1, 2, 3];
const { floor, wall } = TILES;

/**
 * The plan without the letters that the conditions remove, and with those that they add. Nothing added is in anyone's way:
 * a crate takes the place of a wall, a pickup lies in a corner, and the rest stand in the open.
 */
export function alterPlan(plan: LevelPlan, { adds, removes }: Conditions, random: Random): LevelPlan {
  if (adds === "" && removes === "") return plan;
  const grid = gridOf(plan);
  const letters = Array.from(plan.rows.join(""));
  for (const [cell, { tile }] of squaresOf(plan).entries()) grid.solid[cell] = Number(!isPassable(tile, true, false));
  const field = createFlowField(grid);
  fillFlow(field, grid, [startCellOf(plan)], "out");
  const reached = Array.from(field.reached.subarray(0, field.reachedCount));
  const isBare = (cell: number): boolean => letters[cell] === floor.letter;
  const wallsBeside = (cell: number): number[] =>
    SIDES.map((side) => cellBeside(grid, cell, side)).filter((next) => letters[next] === wall.letter);
  const isInTheOpen = (cell: number): boolean =>
    [-1, 0, 1].every((down) => [-1, 0, 1].every((across) => isBare(cellOffset(grid, cell, across, down))));
  const far = reached.filter((cell) => stepsFrom(field, cell) >= TWIST_CLEARANCE_STEPS);
  const placesFor = (letter: string): number[] => {
    const square = LEGEND[letter];
    if (square && TILES[square.tile].solid) return reached.filter(isBare).flatMap(wallsBeside);
    const best = far.filter(
      square?.pickup ? (cell): boolean => isBare(cell) && wallsBeside(cell).length >= 2 : isInTheOpen,
    );
    return best.length > 0 ? best : far.filter(isBare);
  };
  for (const cell of letters.keys()) if (removes.includes(letters[cell] ?? wall.letter)) letters[cell] = floor.letter;
  for (const letter of adds) {
    const places = placesFor(letter);
    const cell = places[randomBelow(random, places.length)];
    if (cell !== undefined) letters[cell] = letter;
  }
  return { ...plan, rows: plan.rows.map((_, row) => letters.slice(row * grid.width, (row + 1) * grid.width).join("")) };
}
