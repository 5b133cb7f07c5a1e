import { readdirSync } from "node:fs";
import { packageFile } from "#arcade/files/package-files.ts";
import { UsageError } from "#arcade/user-error.ts";
import type { LevelPlan } from "#gauntlet/content/level-plan.ts";
import type { GameOptions } from "#gauntlet/rules/state.ts";
import { readLevel } from "./read.ts";

/** The deepest level that a run may begin on. */
export const DEEPEST_START = 1_000_000;

export type LevelChoice = Required<Pick<GameOptions, "levels" | "treasureRooms" | "firstLevel" | "custom">>;

/** Read once: on a server, reading them for each new game would hold up everyone else's ticks. */
let shippedPlans: Pick<LevelChoice, "levels" | "treasureRooms"> | undefined;

/** The paths of the levels that ship, level 1 first. */
export function shippedLevelFiles(): string[] {
  return shippedFiles(/^\d\d-.*\.txt$/);
}

export function treasureRoomFiles(): string[] {
  return shippedFiles(/^treasure-.*\.txt$/);
}

/** The levels of a run that begins at `--level N|FILE`, as a part of its options. */
export function chooseLevels(numberOrFile = "1"): LevelChoice {
  if (!/^[-+]?\d+(\.\d+)?$/.test(numberOrFile)) return ownLevel(readLevel(numberOrFile).plan);
  const firstLevel = Number(numberOrFile);
  if (!Number.isInteger(firstLevel) || firstLevel < 1 || firstLevel > DEEPEST_START) {
    throw new UsageError(`there is no level ${numberOrFile}: use 1 to ${DEEPEST_START}, or a file`);
  }
  shippedPlans ??= { levels: plansOf(shippedLevelFiles()), treasureRooms: plansOf(treasureRoomFiles()) };
  return { ...shippedPlans, firstLevel, custom: false };
}

/** Level 1 alone, which is all that the title waits for. */
export function firstPlan(): LevelPlan {
  return shippedPlans?.levels[0] ?? readLevel(shippedLevelFiles()[0] ?? "").plan;
}

/** The levels of a run on a map that does not ship. */
export function ownLevel(plan: LevelPlan): LevelChoice {
  return { levels: [plan], treasureRooms: [], firstLevel: 1, custom: true };
}

function shippedFiles(pattern: RegExp): string[] {
  return readdirSync(packageFile("levels"))
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => packageFile("levels", name));
}

function plansOf(paths: readonly string[]): LevelPlan[] {
  return paths.map((path) => readLevel(path).plan);
}
