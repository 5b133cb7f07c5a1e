import { describe, expect, test } from "vitest";
import { TICK_MS } from "#arcade/loop.ts";
import { pressedKey, type Screen } from "#arcade/scene.ts";
import type { Program } from "#arcade/session.ts";
import { WHITE } from "#screen/colour.ts";
import { NEXT_FRAME, PACKING_VERSION } from "#screen/packing/frame-format.ts";
import { drawText } from "#screen/text.ts";
import { TestPlayer } from "../support/test-player.ts";

function prompt(text: string): Screen<string> {
  return (finish) => ({
    draw: (canvas) => drawText(canvas, 0, 0, text, WHITE),
    input(event) {
      const key = pressedKey(event);
      if (key) finish(key);
    },
  });
}

const waiting: Program = async (session) => void (await session.show(prompt("waiting")));

/** Changes about a thousand cells a tick, and shows the time at which it was drawn. */
const busy: Program = (session) =>
  session.show(() => {
    let ticks = 0;
    return {
      tick: () => ++ticks > 0,
      draw(canvas) {
        for (let cell = 80; cell < 1080; cell++)
          canvas.put(cell % 80, (cell / 80) | 0, 65 + ((cell * cell + ticks) % 23), WHITE);
      },
    };
  });

test("keys typed ahead reach the screens that they were meant for", async () => {
  const player = new TestPlayer(async (session) => {
    const first = await session.show(prompt("one"));
    const second = await session.show(prompt("two"));
    await session.show(prompt(`got ${first}${second}`));
  });
  await player.type("ab");
  expect(await player.screen()).toContain("got ab");
});

test.for([
  ["a phone's page gets every frame", { columns: 47, rows: 28 }, 115, 121],
  ["a largest page gets a few, so that packing them leaves time for others' ticks", { columns: 300, rows: 100 }, 7, 10],
] as const)("when each key repaints the whole picture, %s", async ([, size, fewest, most]) => {
  let [keys, shownKeys, frames] = [0, 0, 0];
  const flipping: Program = (session) =>
    session.show(() => ({
      draw(canvas) {
        canvas.clear(keys);
        shownKeys = keys;
      },
      input: () => void keys++,
    }));
  function write(bytes: Uint8Array) {
    if (bytes[0] === NEXT_FRAME) frames++;
  }
  const mode = { depth: "24-bit", ascii: false, packing: PACKING_VERSION } as const;
  const player = new TestPlayer(flipping, { size, terminal: { mode, write } });
  for (let tick = 0; tick < 120; tick++) await player.type("xy"[tick % 2], 1000 / 60);
  expect(frames).toBeGreaterThanOrEqual(fewest);
  expect(frames).toBeLessThanOrEqual(most);
  await player.wait(400);
  expect(shownKeys).toBe(120);
});

test("a still screen costs no bytes and no timer", async () => {
  const player = new TestPlayer(waiting);
  await player.wait(200);
  const writes = player.writes.length;
  await player.wait(5000);
  expect([player.writes.length, player.clock.timerCount]).toEqual([writes, 0]);
});

test("a terminal of 0x0 is taken to be 80x24", () => {
  expect(new TestPlayer(waiting, { size: { columns: 0, rows: 0 } }).session.size).toEqual({ columns: 80, rows: 24 });
});

test("on leaving, input is swallowed until the terminal has answered", async () => {
  const player = new TestPlayer(waiting, { replyDelayMs: () => 300 });
  await player.type("q", 200);
  await player.type("\x1b[113;1:3u", 50);
  expect(player.ending).toBeUndefined();
  await player.wait(100);
  expect([player.ending, player.clock.timerCount]).toEqual([{}, 0]);
});

test("a terminal that never answers is given up on after a second", async () => {
  const player = new TestPlayer(waiting, { replyDelayMs: () => Number.POSITIVE_INFINITY });
  await player.type("\x03", 990);
  expect(player.ending).toBeUndefined();
  await player.wait(20);
  expect(player.ending).toEqual({});
});

test.each(["draw", "tick", "input"])("an error in a scene's %s ends that session alone, restored", async (part) => {
  const neighbour = new TestPlayer(waiting);
  const scratch = () => {
    throw "scratched";
  };
  const player = new TestPlayer((session) => session.show(() => ({ draw() {}, [part]: scratch })), {
    beside: neighbour,
  });
  await player.type("a");
  expect(player.ending).toEqual({ error: "scratched" });
  expect(player.writes.at(-1)).toContain("\x1b[?1049l");
  expect(await neighbour.screen()).toContain("waiting");
});

describe("pacing", () => {
  function playerOnLink(program: Program, bytesPerMs: number) {
    let freeAtMs = 0;
    const lags: number[] = [];
    const player: TestPlayer = new TestPlayer(program, {
      terminal: { isRemote: true },
      replyDelayMs(bytes) {
        // The first two writes are made before `player` is there.
        const nowMs = lags.length >= 2 ? player.clock.nowMs() : 0;
        freeAtMs = Math.max(freeAtMs, nowMs) + bytes / bytesPerMs;
        lags.push(freeAtMs - nowMs);
        return freeAtMs - nowMs;
      },
    });
    return { player, lags };
  }

  async function framesInASecond(player: TestPlayer) {
    await player.wait(3000);
    const before = player.writes.length;
    await player.wait(1000);
    return player.writes.length - before;
  }

  test.each([60, 45, 30, 10])(
    "a quick terminal gets the %i frames a second that it asks for",
    async (framesPerSecond) => {
      const frames = await framesInASecond(new TestPlayer(busy, { terminal: { framesPerSecond } }));
      expect(Math.abs(frames - framesPerSecond)).toBeLessThanOrEqual(1);
    },
  );

  test.each([0, 1])(
    "a key %i ticks on is answered at the next, and then frames fall in with another player's",
    async (ticks) => {
      const terminal = { framesPerSecond: 30 };
      const other = new TestPlayer(busy, { terminal });
      const player = new TestPlayer(busy, { terminal, beside: other });
      const framesOnNextTick = async () => {
        const before = [player, other].map(({ writes }) => writes.length);
        await player.wait(TICK_MS);
        return [player, other].map(({ writes }, index) => writes.length - before[index]);
      };
      await player.wait(60.5 * TICK_MS + ticks * TICK_MS);
      await player.type("a", 0);
      expect((await framesOnNextTick())[0]).toBe(1);
      const later = [];
      while (later.length < 4) later.push((await framesOnNextTick()).join());
      expect(later.toSorted()).toEqual(["0,0", "0,0", "1,1", "1,1"]);
    },
  );

  test("a terminal that comes back gets frames at once, though at a lower rate", async () => {
    let isDeaf = false;
    const player = new TestPlayer(busy, { replyDelayMs: () => (isDeaf ? Number.POSITIVE_INFINITY : 0) });
    await player.wait(10_000);
    isDeaf = true;
    player.session.reclaim();
    expect(Math.abs((await framesInASecond(player)) - 30)).toBeLessThanOrEqual(1);
  });

  test("frames that a busy moment held up are made up for, but not those of a long stall", async () => {
    const player = new TestPlayer(busy, { terminal: { framesPerSecond: 30 } });
    const framesWithStalls = async (count: number, stallMs: number) => {
      const before = player.writes.length;
      for (let stall = 0; stall < count; stall++) {
        player.clock.stall(stallMs);
        await player.wait(200 - (stallMs % 200));
      }
      return player.writes.length - before;
    };
    await player.wait(1000);
    expect(Math.abs((await framesWithStalls(10, 55)) - 60)).toBeLessThanOrEqual(1);
    expect(await framesWithStalls(1, 2000)).toBeLessThanOrEqual(7);
  });

  test("a distant terminal on a wide link loses none", async () => {
    expect(await framesInASecond(new TestPlayer(busy, { replyDelayMs: () => 200 }))).toBeGreaterThanOrEqual(59);
  });

  test("one that never answers gets 30", async () => {
    const frames = await framesInASecond(new TestPlayer(busy, { replyDelayMs: () => Number.POSITIVE_INFINITY }));
    expect(Math.abs(frames - 30)).toBeLessThanOrEqual(1);
  });

  test("on a link of 10 KB/s frames are dropped, and the picture is never a quarter of a second behind", async () => {
    const { player, lags } = playerOnLink(busy, 10);
    expect(await framesInASecond(player)).toBeGreaterThanOrEqual(8);
    expect(Math.max(...lags.slice(-20))).toBeLessThan(250);
  });

  test.each([
    [10, "256"],
    [1000, "24-bit"],
  ])("a remote link of %i KB/s is drawn for in %s colour", async (bytesPerMs, expected) => {
    let depth = "";
    const rainbow: Program = (session) =>
      session.show(() => ({
        draw(canvas) {
          depth = canvas.mode.depth;
          for (let cell = 0; cell < 250; cell++) canvas.put(cell % 80, Math.floor(cell / 80), 35, cell * 9973);
        },
        tick: () => true,
      }));
    await playerOnLink(rainbow, bytesPerMs).player.wait(3000);
    expect(depth).toBe(expected);
  });

  test("a link that falls silent is sent under half a second of frames, however small they are", async () => {
    let isDeaf = false;
    const counting: Program = (session) =>
      session.show(() => {
        let count = 0;
        return { draw: (canvas) => canvas.put(0, 0, 65 + (count++ % 26), 0xffffff), tick: () => true };
      });
    const player = new TestPlayer(counting, { replyDelayMs: () => (isDeaf ? Number.POSITIVE_INFINITY : 0) });
    await player.wait(3000);
    isDeaf = true;
    const before = player.writes.length;
    await player.wait(2000);
    expect(player.writes.slice(before).filter((write) => write !== "\x1b[c").length).toBeLessThan(30);
  });

  test("the picture comes back after replies were lost", async () => {
    let isDeaf = false;
    const player = new TestPlayer(busy, { replyDelayMs: () => (isDeaf ? Number.POSITIVE_INFINITY : 0) });
    await player.wait(1000);
    isDeaf = true;
    await player.wait(1000);
    isDeaf = false;
    expect(await framesInASecond(player)).toBeGreaterThanOrEqual(59);
  });
});

describe("keys over a network", () => {
  const echoing: Program = async (session) => {
    for (let typed = ""; ; ) typed += ` ${await session.show(prompt(typed))}`;
  };

  test.each([
    ["with replies between", ["\r", "\x1b[0n", "~", "\x1b[0n", "."]],
    ["with releases", ["\x1b[13u\x1b[13;1:3u", "\x1b[57441;2u\x1b[96:126;2u\x1b[96;1:3u", "\x1b[46u"]],
  ])("Enter ~ . leaves, %s, and only there", async (_, strokes) => {
    const [remote, local] = [true, false].map((isRemote) => new TestPlayer(echoing, { terminal: { isRemote } }));
    await remote.type("a~.");
    expect(remote.ending).toBeUndefined();
    for (const player of [remote, local]) for (const stroke of strokes) await player.type(stroke);
    expect([remote.ending, local.ending]).toEqual([{}, undefined]);
  });

  test("a split arrow is an arrow in a menu too, and a letter soon after Esc loses neither", async () => {
    const player = new TestPlayer(echoing, { terminal: { isRemote: true } });
    await player.wait(100);
    for (const stroke of ["\x1b", "[A", "\x1b", "OB", "\x1b", "O", "\x1b", "q"]) await player.type(stroke, 100);
    expect(await player.screen()).toContain("up down escape o escape q");
  });
});

test("releases are not asked for where they would arrive as presses", async () => {
  const player = new TestPlayer(waiting, { terminal: { readsPressesOnly: true } });
  await player.type("\x03");
  expect(player.writes.join("")).toContain("\x1b[?1049l");
  expect(player.writes.join("")).not.toMatch(/[<>?]\d*u|9001/);
});
