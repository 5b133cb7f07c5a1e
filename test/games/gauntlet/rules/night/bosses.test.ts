import { describe, expect, test } from "vitest";
import { cellAt, distance } from "#engine/grid.ts";
import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import { SPLASH_TICKS } from "#gauntlet/content/enemy-numbers.ts";
import { BOSS_PRIZE, FIGHTS } from "#gauntlet/content/night/bosses.ts";
import { STUN_TICKS } from "#gauntlet/content/night/numbers.ts";
import { onKeyboard } from "#gauntlet/controls/simulated-keyboard.ts";
import { reportOf } from "#gauntlet/frame/headless-run.ts";
import { apply } from "#gauntlet/rules/commands.ts";
import { isInRoom } from "#gauntlet/rules/night/bosses/room.ts";
import { isMarked } from "#gauntlet/rules/night/bosses/sealed.ts";
import { arenaPlan, BOSS_FLOORS, fightOut, nightIn, typicalBag } from "#test/games/gauntlet/support/boss-rooms.ts";
import { play, seconds } from "#test/games/gauntlet/support/play.ts";

const night = { catalogue: [], bag: [] };

/** The first player has walked in, and the room has just sealed. */
function sealed(floor: number, options = {}, plan = arenaPlan(floor)) {
  const game = play(plan, { night, class: "digger", ...options });
  game.until("room-sealed", { move: "n" });
  return Object.assign(game, { level: game.state.level, fight: game.state.level.fight, boss: game.enemies[0] });
}

describe("a boss's room", () => {
  test("cannot be fought from outside", () => {
    const game = play(arenaPlan(4), { night });
    game.hold({ fire: "n" }, seconds(5));
    expect(game.eventsOf("vinyl-bounced").length).toBeGreaterThan(0);
    expect([game.eventsOf("boss-met"), game.enemies[0].hp]).toEqual([[], FIGHTS["mite-queen"].hp]);
  });

  test("draws in a friend, a wreck and a late joiner, and lets nobody out", () => {
    const game = play(arenaPlan(8), { night, classes: ["selector", "digger", "promoter"] });
    const { level, players } = game.state;
    players[2].vibe = 0;
    game.until("room-sealed", { move: "n" });
    apply(game.state, { type: "join", player: 3, who: "digger" });
    game.holdEach([{ move: "s" }, { move: "s" }, {}, { move: "s" }], seconds(1));
    expect(players.map((player) => isInRoom(level, level.fight, player))).toEqual([true, true, true, true]);
    expect(game.eventsOf("player-drawn-in").map(({ player }) => player)).toEqual([1, 2]);
  });

  test("takes back one who comes to a game that everyone had left", () => {
    const game = sealed(4);
    apply(game.state, { type: "leave", player: 0 });
    apply(game.state, { type: "join", player: 0, who: "digger" });
    game.wait(1);
    expect(isInRoom(game.level, game.fight, game.state.players[0])).toBe(true);
  });

  test("stops the crowd, the bins, the queue and last orders, and keeps the booth dead", () => {
    const plan = arenaPlan(12);
    const crowded = { ...plan, rows: [...plan.rows, "W.G.S.1.M............"] };
    const game = sealed(12, { levels: Array(12).fill(crowded), firstLevel: 12 }, crowded);
    const { ordersTicks } = game.level.floor;
    expect(game.enemies).toEqual([game.boss]);
    game.fight.nextAttackTick = Number.POSITIVE_INFINITY;
    game.wait(seconds(20));
    expect([game.enemies, game.level.floor.ordersTicks, game.level.boothIsDead]).toEqual([
      [game.boss],
      ordersTicks,
      true,
    ]);
  });

  test("opens when the boss falls, with nothing left to hurt, and everyone is paid", () => {
    const game = sealed(4, { classes: ["selector", "digger"] });
    game.until("enemy-spawned");
    game.boss.hp = 1;
    game.fight.phase = 2;
    Object.assign(game.player, { x: game.boss.x, y: game.boss.y + 2 });
    game.until("boss-defeated", { fire: "n" });
    expect(game.state.players.map(({ score }) => score >= BOSS_PRIZE)).toEqual([true, true]);
    expect([game.enemies, game.level.boothIsDead, game.level.tiles[16 * 21 + 10]]).toEqual([[], false, "floor"]);
  });

  test("that is too narrow to dodge in keeps Arcade's fight, as Arcade does in any", () => {
    expect(play("PX..Q", { night }).state.level.fight).toBeNull();
    expect(play(arenaPlan(4)).state.level.fight).toBeNull();
  });

  test("is whole again in a run that is resumed", () => {
    const game = sealed(4);
    game.hold({ fire: "n" }, seconds(6));
    const resume = JSON.parse(JSON.stringify(game.state.checkpoint));
    expect(game.boss.hp).toBeLessThan(game.fight.wholeHp);
    expect(sealed(4, { resume }).boss.hp).toBe(game.fight.wholeHp);
  });
});

test("a boss keeps its share of hit points as the party changes", () => {
  const game = sealed(8);
  const { hp } = game.fight.plan;
  game.boss.hp = Math.round(0.8 * hp);
  apply(game.state, { type: "join", player: 1, who: "promoter" });
  game.wait(1);
  expect(game.fight.wholeHp).toBe(2 * hp);
  expect(game.boss.hp / game.fight.wholeHp).toBeCloseTo(0.8, 1);
});

describe.each(BOSS_FLOORS)("the fight on floor %i", (floor) => {
  test("strikes one who stands still with every attack, each marked a second before, in three phases", () => {
    const game = sealed(floor);
    const { fight, level, player, boss } = game;
    let markedTicks = 0;
    const warnings: number[] = [];
    game.onTick = () => {
      const isStruck = [...game.events].some(
        ({ kind, subject, amount }) => kind === "player-hurt" && subject === boss.kind && amount === fight.plan.damage,
      );
      if (isStruck) warnings.push(markedTicks);
      markedTicks = isMarked(level, cellAt(level.grid, player.x, player.y)) ? markedTicks + 1 : 0;
      player.vibe = 2000;
    };
    for (const { attacks } of fight.plan.phases) {
      for (const id of attacks) {
        const struck = warnings.length;
        expect(game.until("attack-marked").subject).toBe(id);
        game.wait(fight.nextAttackTick - level.ticks);
        expect(warnings).toHaveLength(struck + 1);
      }
      boss.hp = Math.max(1, Math.floor((fight.wholeHp * (2 - fight.phase)) / 3));
    }
    expect(game.ticksOf("attack-marked")[0] - game.ticksOf("room-sealed")[0]).toBe(SPLASH_TICKS);
    expect(game.eventsOf("phase-began").map(({ amount }) => amount)).toEqual([2, 3]);
    expect(Math.min(...warnings)).toBeGreaterThanOrEqual(seconds(1));
  });

  test("is won by the autopilot at 250 ms without key releases, which dodges most attacks", () => {
    const state = nightIn(floor, "1", ["promoter"], typicalBag(floor, "1"));
    const fought = fightOut(state, [onKeyboard("no-releases", createAutopilot({ seed: "1", reactionMs: 250 }))]);
    expect(state.level.fight.stage).toBe("won");
    expect(fought.struck).toBeLessThan(fought.attacks / 4);
  });
});

test("the Queen's eggs hatch unless they are shot", () => {
  const game = play("P.0.W.0..\n....W....", { night });
  game.until("mites-hatched", { fire: "e" });
  expect(game.state.level.ticks).toBe(seconds(5));
  expect(game.enemies.map(({ kind }) => kind)).toEqual(["dust-mite", "dust-mite", "dust-mite"]);
});

test("the platter carries a player clockwise round their groove, and faster in each phase", () => {
  const angles = [0, 1, 2].map((phase) => {
    const game = sealed(12);
    const { fight, player } = game;
    Object.assign(fight, { phase, attack: "groove", nextAttackTick: Number.POSITIVE_INFINITY });
    Object.assign(player, { x: fight.middle.x + 4, y: fight.middle.y });
    game.wait(seconds(2));
    expect(distance(player, fight.middle)).toBeCloseTo(4, 1);
    return Math.atan2(player.y - fight.middle.y, player.x - fight.middle.x);
  });
  expect(angles.map((angle) => Math.round((33 * angle) / angles[0]))).toEqual([33, 45, 78]);
  expect(angles[0]).toBeGreaterThan(0);
});

test("`frame` reports the phase and the marks", () => {
  const game = sealed(8);
  game.until("attack-marked");
  const { fight } = reportOf(game.state, []);
  expect(fight).toMatchObject({ stage: "sealed", phase: 1, wholeHp: game.boss.hp });
  const own = fight.marks.find(({ x, y }) => x === game.player.x && y === game.player.y);
  game.wait(own.ticksLeft - 1);
  expect(game.eventsOf("player-hurt")).toEqual([]);
  game.wait(1);
  expect(game.events.has("player-hurt")).toBe(true);
});

describe("a night's airhorn", () => {
  test("clears the crowd and the Sound Guy, and stuns gatekeepers and zombies for a while", () => {
    const game = play("P.....W1S4TZ.", { night });
    game.hold({ move: "e", airhorn: true });
    expect(game.enemies.map(({ kind }) => kind).sort()).toEqual(["gatekeeper", "shazam-zombie"]);
    game.until("lob-thrown", { move: "e" });
    expect(game.state.level.ticks).toBeGreaterThan(STUN_TICKS);
  });

  test("lets vinyl through a stunned gatekeeper's front", () => {
    const game = play("P....T", { night });
    game.hold({ airhorn: true });
    game.hold({ fire: "e" }, seconds(1));
    expect(game.enemies).toEqual([]);
  });
});
