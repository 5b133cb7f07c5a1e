import { expect, test } from "vitest";
import { LINES } from "#gauntlet/agents/announcer/lines.ts";
import { choose, join, leave, type WayOn } from "#gauntlet/rules/commands.ts";
import type { Controls } from "#gauntlet/rules/controls.ts";
import { planOf, play, seconds } from "#test/games/gauntlet/support/play.ts";

type Game = ReturnType<typeof play>;

function holding(game: Game, controls: Partial<Controls>, duration: number) {
  game.hold(controls, seconds(duration));
  return game;
}

const after = (map: string, controls: Partial<Controls>, duration: number, vibe = 2000) =>
  holding(play(map, { vibe }), controls, duration);

/** Seeds are tried in turn for the find. */
function digging(find: string) {
  for (let seed = 0; ; seed++) {
    const game = play("WP", { seed: String(seed) });
    if (game.until("dig-finished", { dig: true }).subject === find) return game;
  }
}

/** Just past a third level, which is the last one unless more are asked for. */
function pastLevel3(levelCount: number) {
  const levels = Array(levelCount).fill(planOf("PX"));
  const game = play("P", { levels, treasureRooms: [planOf(".P.X")], firstLevel: 3, custom: false });
  game.until("level-cleared", { move: "e" });
  return holding(game, {}, 5);
}

function choosing(way: WayOn) {
  const game = pastLevel3(3);
  choose(game.state, way);
  return holding(game, {}, 1);
}

function inCompany(happen: (game: Game) => unknown, duration: number) {
  const game = play("P", { classes: ["selector", "digger"] });
  happen(game);
  return holding(game, {}, duration);
}

function passingTag() {
  const game = play("IP...", { classes: ["selector", "digger"] });
  game.state.players[1].x = 4.5;
  game.until("player-tagged");
  return holding(game, { move: "e" }, 1);
}

const wreckFriend = (game: Game) => Object.assign(game.state.players[1], { vibe: 1 });

/** The play that ends on each line. */
const PLAYS: Record<string, () => Game> = {
  "Trainwreck. Absolute trainwreck.": () => after("P", {}, 1, 1),
  "Tune identified. Selector levels up.": () => after("PX", { move: "e" }, 4),
  "Trainspotting...": () => after("PX", { move: "e" }, 1),
  "Selector... shot the espresso.": () => after("P..E", { fire: "e" }, 1),
  "Discount bin... destroyed.": () => after("P..G", { fire: "e" }, 1),
  "Velvet rope... unlocked.": () => after("PKD.", { move: "e" }, 1),
  "That wall... was staff only.": () => after("P..?", { fire: "e" }, 1),

  "Selector... has peaked.": () => after("P", {}, 1, 1501),
  "Selector needs espresso badly.": () => after("P", {}, 1, 500),
  "The dance floor... is emptying.": () => after("P", {}, 1, 350),
  "Selector... is about to die.": () => after("P", {}, 1, 200),
  "Somebody... play something. Anything.": () => after("P", {}, 1, 80),
  "Selector... is back in the mix.": () => after("PE", { move: "e" }, 1, 400),
  "Peak time. Hands... in the air.": () => after("PE", { move: "e" }, 1, 1200),

  "The sound guy... is coming.": () => after("P..S", {}, 1),
  "Stop, thief. Somebody. Not me.": () => after("P.RE", {}, 1),
  "Gone. It will be online... by morning.": () => after("P.RE", {}, 5),
  "Piracy... does not pay.": () => holding(after("P.R$", {}, 1), { fire: "e" }, 1),
  "He has heard it. He preferred... the demo.": () => after("P....T", { fire: "e" }, 1),
  "In my day... we asked the DJ.": () => after("P.W.Z", {}, 7),

  "The Mite Queen. Somebody... never cleaned their records.": () => after("P....Q", {}, 1),
  "The queen... has been dusted.": () => after("P....Q", { fire: "e" }, 10),
  "The founder. Stand up straight.": () => after("P....N", {}, 1),
  "Somebody... is pushing the tempo.": () => after("PWN", {}, 1),
  "Good night, sir. I will lock up.": () => after("P....N", { fire: "e" }, 15),
  "Seventy-eight. We do not have... that speed.": () => after("P....8", {}, 1),
  "It is changing sides. Now... would be good.": () => after("P....8", {}, 11),
  "Shellac. They always... shatter.": () => {
    const game = play("P.........8");
    game.enemies[0].hp = 1;
    game.until("boss-defeated", { fire: "e" });
    return game;
  },
  "The booth is dead. The headliner... is still on.": () => after("XP....N", { move: "w" }, 1),

  "Not bad. The whole shop... heard you.": () => digging("good-record"),
  "All this dust... is killing the vibe. Dig less.": () => after("WWW WPW WWW", { dig: true }, 8),
  "Gold. So... everybody has it.": () => digging("gold-record"),
  "A grail. In the pound bin. I feel... unwell.": () => digging("grail"),
  "Ha. Ha. Ha. That... is a bootleg.": () => digging("bootleg"),

  "The stock room. Touch... nothing.": () => pastLevel3(4),
  "Out before closing. How... unlike you.": () => holding(pastLevel3(4), { move: "e" }, 1),
  "Five seconds. Put that... down.": () => holding(pastLevel3(4), { move: "w" }, 15),
  "We are closed. Greed... is not a genre.": () => holding(pastLevel3(4), { move: "w" }, 20),
  "So that is what it was. No. It has gone again.": () => pastLevel3(3),
  "There is no floor below this one. Mind... the stairs.": () => choosing("deeper"),
  "Good evening. We close at dawn. Have we... met?": () => choosing("again"),

  "Goods lift. Selector is... the goods.": () => after("PVWV..", { move: "e" }, 1),
  "Do not reach... for the lasers.": () => after("P=", { move: "e" }, 2.5),
  "The shelves are moving. They do that... now.": () => after("P5", {}, 2.5),
  "Shutters up. They were down... for a reason.": () => after("P^%", { move: "e" }, 1),
  "Lift with... your knees.": () => after("PB.", { move: "e" }, 1),
  "That case... was on hire.": () => after("PB", { fire: "e" }, 2),
  "That booth... was a window display.": () => after("PF", { move: "e" }, 2),
  "Selector... is taking requests.": () => after("PI", {}, 1),
  "Ask Digger... instead.": passingTag,

  "Digger has arrived. Was that... on the list?": () => inCompany(({ state }) => join(state, "digger"), 1),
  "Digger... has work in the morning.": () => inCompany(({ state }) => leave(state, 1), 1),
  "Digger... has left the dance floor.": () => inCompany(wreckFriend, 2),
  "Rewind. Digger... lives again.": () => inCompany(wreckFriend, 5),
};

test.each(Object.entries(PLAYS))("the announcer says: %s", (line, playUpToIt) => {
  expect(playUpToIt().said.at(-1)).toBe(line);
});

test("every line is heard in one of those plays", () => {
  const heard = Object.keys(PLAYS).map((line) => line.replace("Digger", "Selector"));
  expect(heard.sort()).toEqual(LINES.map((line) => line.text).sort());
});
