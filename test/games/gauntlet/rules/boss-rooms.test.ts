// Samples of what `npm run balance:bosses` tries on every tile.

import { expect, test } from "vitest";
import { DIRECTIONS, directionToward } from "#engine/direction.ts";
import { centreOf } from "#engine/grid.ts";
import { pick, seedRandom } from "#engine/random.ts";
import {
  ARCADE_ROOMS,
  attacksOn,
  BOSS_FLOORS,
  canDodge,
  NIGHT_ROOMS,
  nightIn,
  tilesOf,
  winsUnhurt,
} from "../support/boss-rooms.ts";
import { play } from "../support/play.ts";

test("the search finds a boss that does lose to one who stands still", () => {
  const cupboard = { name: "", begin: () => play("P.WN").state };
  expect(winsUnhurt(cupboard, "selector", { x: 3.1, y: 0.5 }, "e")).toBe(true);
});

test.each([...ARCADE_ROOMS, ...NIGHT_ROOMS])("standing still and firing does not win $name unhurt", (room) => {
  const random = seedRandom(room.name);
  const state = room.begin("selector");
  const places = tilesOf(state);
  for (let count = 0; count < 10; count++) {
    const place = pick(random, places);
    const fire = directionToward(place, state.level.bosses[0]) ?? pick(random, DIRECTIONS);
    expect(winsUnhurt(room, "selector", place, fire, 20), `${place.x}, ${place.y}, ${fire}`).toBe(false);
  }
});

test.each(BOSS_FLOORS)("every attack on floor %i can be dodged at 250 ms without key releases", (floor) => {
  const random = seedRandom(`${floor}`);
  const { grid, fight } = nightIn(floor, "", ["selector"]).level;
  const cells = [...fight.cells].sort((one, other) => one - other);
  for (const [id, phase] of attacksOn(floor)) {
    for (const cell of [cells[0], pick(random, cells), pick(random, cells)])
      expect(canDodge(floor, id, phase, centreOf(grid, cell)), `${id} on cell ${cell}`).toBe(true);
  }
});
