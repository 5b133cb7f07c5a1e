import { pick, seedRandom, shuffled } from "#engine/random.ts";
import { ENEMIES, ENEMY_IDS } from "#gauntlet/content/enemies.ts";
import type { LevelPlan } from "#gauntlet/content/level-plan.ts";
import type { NamedChange } from "#gauntlet/content/night/conditions.ts";
import { TOP_RANK } from "#gauntlet/content/night/numbers.ts";
import { SCENE_IDS, SCENES_BY_THEME } from "#gauntlet/content/night/records.ts";
import { type Going, PLACES, PRIZES, TWISTS, type Twist } from "#gauntlet/content/night/twists.ts";
import { PEAK_VIBE } from "#gauntlet/content/numbers.ts";
import type { GameOptions } from "../state.ts";
import type { DjSet } from "./set.ts";
import type { Stairs } from "./state.ts";

export function hasBoss({ rows }: LevelPlan): boolean {
  return ENEMY_IDS.some((id) => ENEMIES[id].boss && rows.some((row) => row.includes(ENEMIES[id].letter)));
}

/**
 * The two stairs to a floor, which the seed alone decides. None lead to the first floor, a maze or a player's own level.
 * The floors above are dealt first, so that no twist or prize comes again until the others have.
 */
export function stairsTo({ seed, levels, custom }: GameOptions, floor: number): Stairs[] {
  if (custom || floor > levels.length) return [];
  const random = seedRandom(`${seed}/stairs`);
  const decksOf = (going: Going): { going: Going; twists: Twist[]; prizes: NamedChange[] } => ({
    going,
    twists: shuffled(random, TWISTS[going]),
    prizes: shuffled(random, PRIZES[going]),
  });
  const decks = [decksOf("easy"), decksOf("rough")];
  let stairs: Stairs[] = [];
  for (const [above, plan] of levels.slice(1, floor).entries()) {
    const isBossFloor = hasBoss(plan);
    // A boss's room is its own, and the way to it too short to hide things on.
    const suits = ({ change, firstFloor = 0 }: Twist): boolean =>
      above + 2 >= firstFloor &&
      !(isBossFloor && (change.adds || change.movesBooth || change.isDark || change.earlySeconds));
    const locals = shuffled(random, SCENES_BY_THEME[plan.theme]);
    const strangers = shuffled(random, SCENE_IDS).filter((scene) => !locals.includes(scene));
    // The last floors' scenes would be in few bags for long, so until then one of them is always on offer.
    const late = strangers.findIndex((scene) => SCENES_BY_THEME[levels.at(-1)?.theme ?? plan.theme].includes(scene));
    if (late > 1) strangers.unshift(...strangers.splice(late, 1));
    stairs = shuffled(random, decks).map(({ going, twists, prizes }) => {
      const scenes = [draw(locals), draw(strangers)] as const;
      const name = `${scenes[0].charAt(0).toUpperCase()}${scenes[0].slice(1).replace(/s$/, "")} ${pick(random, PLACES)}`;
      const [twist, prize] = [draw(twists, suits), draw(prizes, suits)];
      // The last booth ends the night, so vibe from it would be no prize.
      const isIdle = above + 2 === levels.length && prize.change.boothVibe;
      const instead = isIdle && PRIZES[going].find(({ change }) => change.killScorePercent);
      return { name, going, scenes, twist, prize: instead || prize };
    });
  }
  return stairs;
}

/** The choice that is made for a player: toward the scenes that they can still raise, and rough only in good health. */
export function bestStairs(stairs: readonly Stairs[], { ranks }: DjSet, vibe: number): number {
  const worths = stairs.map(({ scenes, going }) => {
    const rising = scenes.filter((scene) => (ranks[scene] ?? TOP_RANK) < TOP_RANK);
    return rising.length - (going === "easy" ? 0 : vibe > PEAK_VIBE ? 0.5 : 1.5);
  });
  return worths.indexOf(Math.max(...worths));
}

/** Takes the first that suits from the top of a deck, and puts it underneath. */
function draw<Item>(deck: Item[], suits: (item: Item) => boolean = (): boolean => true): Item {
  const [item] = deck.splice(deck.findIndex(suits), 1);
  if (item === undefined) throw new RangeError("there is nothing to draw from");
  deck.push(item);
  return item;
}
