import { errorAt, UserError } from "#arcade/user-error.ts";
import { type LevelPlan, PLAN_DEFAULTS } from "#gauntlet/content/level-plan.ts";
import { mazePlan } from "#gauntlet/content/mazes/maze-plan.ts";
import { FIRST_MAZE } from "#gauntlet/content/mazes/recipe.ts";
import { planOfLevel } from "#gauntlet/rules/descent.ts";
import { findDeadEnd } from "#gauntlet/rules/level-check.ts";
import { prepareFloor } from "#gauntlet/rules/night/floor.ts";
import type { GameOptions } from "#gauntlet/rules/state.ts";
import { chooseLevels, shippedLevelFiles, treasureRoomFiles } from "./load.ts";
import { type LevelFile, parseLevel, readLevel } from "./read.ts";

const LAST_CHECKED_MAZE = 500;

export interface Verdict {
  readonly passed: boolean;
  /** One line, which names the file. */
  readonly message: string;
}

/** A verdict on each file or, when there are none, on each level and treasure room that ships and on the mazes. */
export function checkLevels(files: readonly string[]): Verdict[] {
  if (files.length > 0) return files.map((file) => verdictOn(file, () => requireWinnable(readLevel(file))));
  return [
    ...checkLevels([...shippedLevelFiles(), ...treasureRoomFiles()]),
    verdictOn(`mazes ${FIRST_MAZE} to ${LAST_CHECKED_MAZE}`, requireWinnableMazes),
  ];
}

/** A level as the text of a level file. Given a night, it is as that night finds it by the first stairs each time. */
export function showLevel(numberOrFile: string, run: Pick<GameOptions, "seed" | "night"> = { seed: "" }): string {
  const options = { ...chooseLevels(numberOrFile), ...run, classes: [] };
  const number = options.firstLevel;
  const plain = planOfLevel(options, number);
  return writeLevel(run.night ? prepareFloor(options, number, 0, plain).plan : plain);
}

function verdictOn(name: string, check: () => void): Verdict {
  try {
    check();
    return { passed: true, message: `${name}: ok` };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { passed: false, message: error.message };
  }
}

/** Each goes through the reader, as `levels show` would print it, so that it is held to the limits of a file too. */
function requireWinnableMazes(): void {
  for (let number = FIRST_MAZE; number <= LAST_CHECKED_MAZE; number++) {
    requireWinnable(parseLevel(writeLevel(mazePlan(number)), `maze ${number}`));
  }
}

function requireWinnable({ plan, placeOf }: LevelFile): void {
  const deadEnd = findDeadEnd(plan);
  if (!deadEnd) return;
  const causes = {
    "no-booth": "there is no booth: write X where the level ends",
    "walled-off": "there is no way from the start to this booth",
    "boss-walled-off": "there is no way from the start to this boss, who guards the booth",
    "no-pedal": "this booth is behind a shutter, and no pedal can be reached",
    "no-lanyard": "the way to the booth or a boss is roped off, and no lanyard can be reached",
    "no-way-back": "a player who takes this lift can be left with no way to the booth or a boss",
    stranded: "a player who opens this rope can be left with no lanyard and no way to the booth or a boss",
  };
  throw errorAt(placeOf(deadEnd.cell), causes[deadEnd.cause]);
}

/** The text of a level file that reads back as this plan. */
export function writeLevel(plan: LevelPlan): string {
  const headers = [
    plan.name && `name: ${plan.name}`,
    `theme: ${plan.theme}`,
    plan.lore && `lore: ${plan.lore}`,
    plan.maxEnemies !== PLAN_DEFAULTS.maxEnemies && `max-enemies: ${plan.maxEnemies}`,
  ];
  return [...headers.filter(Boolean), "", ...plan.rows, ""].join("\n");
}
