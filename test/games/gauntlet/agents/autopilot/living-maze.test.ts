import { describe, expect, test } from "vitest";
import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import { onKeyboard } from "#gauntlet/controls/simulated-keyboard.ts";
import { newcomer } from "#test/games/gauntlet/support/newcomer.ts";
import { play, seconds } from "#test/games/gauntlet/support/play.ts";

const PILOTS = {
  "the autopilot": () => createAutopilot({ seed: "test" }),
  "one at 250 ms without key releases": () =>
    onKeyboard("no-releases", createAutopilot({ seed: "test", reactionMs: 250 })),
  "the newcomer": () => newcomer("test"),
};

describe.each(Object.entries(PILOTS))("%s", (name, pilotOf) => {
  function clear(map: string) {
    const game = play(map);
    const pilot = pilotOf();
    while (game.state.phase === "playing" && game.state.tick < seconds(60)) game.hold(pilot(game.state, 0));
    expect(game.state.phase).toBe("level-clear");
    return (kind) => game.ticksOf(kind).length;
  }

  test("times lasers", () => {
    const count = clear("P......=..=..=....=.=...=......=..=..X");
    // The newcomer takes wrong turns by design, and may be singed by fewer than half of the eight.
    expect(count("player-hurt")).toBeLessThan(name === "the newcomer" ? 4 : 1);
  });

  test("waits for stacks", () => {
    expect(clear("P.5.567.765.X")("stacks-rolled")).toBeGreaterThan(0);
  });

  test("rides lifts, from the side that gets it there", () => {
    const count = clear(`
      P....WWWWWW
      ..V..WX.V..
      .....WWWWWW`);
    expect(count("lift-arrived")).toBeGreaterThan(0);
  });

  test("goes out of its way for a pedal that it needs", () => {
    expect(clear("^............P.%X")("pedal-trodden")).toBe(1);
  });

  test("pushes or breaks a case that is in its way", () => {
    expect(clear("P.B..BB.X")("case-broken")).toBe(3);
  });

  test("wastes no vinyl on what is between two corners, when a case is in its way", () => {
    const count = clear(`
      WWWWW
      WWW1W
      X.BBP`);
    expect(count("case-broken")).toBeGreaterThan(0);
  });

  test("is fooled by cardboard, and goes on", () => {
    expect(clear("F.P........X")("cardboard-fell")).toBe(1);
  });
});
