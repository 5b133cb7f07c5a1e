import { expect, test } from "vitest";
import { CROWD, Loop, TICK_MS } from "#arcade/loop.ts";
import { ManualClock } from "../support/manual-clock.ts";

function running() {
  const clock = new ManualClock();
  const loop = new Loop(clock);
  const counter = { ticks: 0, tick: () => counter.ticks++, fail() {} };
  loop.start(counter);
  return { clock, loop, counter };
}

test("there are 60 ticks a second", async () => {
  const { clock, counter } = running();
  await clock.advance(9995);
  expect(counter.ticks).toBe(600);
});

test("after a stall it catches up a few ticks and drops the rest", async () => {
  const { clock, counter } = running();
  clock.stall(2000);
  await clock.advance(0);
  expect(counter.ticks).toBe(5);
  await clock.advance(1005);
  expect(counter.ticks).toBe(65);
});

test("with nothing to tick there is no timer, and the time asleep is not owed", async () => {
  const { clock, loop, counter } = running();
  loop.stop(counter);
  await clock.advance(1000);
  expect(clock.timerCount).toBe(0);
  loop.start(counter);
  await clock.advance(10);
  expect(counter.ticks).toBe(1);
});

test("a game that throws ends alone", async () => {
  const { clock, loop, counter } = running();
  const errors: unknown[] = [];
  loop.start({
    tick() {
      throw "scratched";
    },
    fail: (error) => errors.push(error),
  });
  await clock.advance(995);
  expect(errors).toEqual(["scratched"]);
  expect(counter.ticks).toBe(60);
});

test("with more to paint than there is time for, every tick is on time and the frames are shared out", async () => {
  const { clock, loop, counter } = running();
  const painters = Array.from({ length: 20 }, () => ({
    frames: 0,
    paint() {
      clock.stall(3);
      this.frames++;
      return true;
    },
    fail() {},
  }));
  const lateMs: number[] = [];
  loop.start({
    tick() {
      lateMs.push(clock.nowMs() - lateMs.length * TICK_MS);
      for (const painter of painters) loop.paintSoon(painter);
      if (counter.ticks === 60) for (const ticker of [this, counter]) loop.stop(ticker);
    },
    fail() {},
  });
  await clock.advance(2000);
  const frames = painters.map((painter) => painter.frames);
  expect(lateMs).toHaveLength(60);
  expect(Math.max(...lateMs)).toBeLessThanOrEqual(3);
  expect(Math.min(...frames)).toBeGreaterThanOrEqual(60 / 4);
});

test("however late the ticks are, everyone gets a frame within six turns", async () => {
  const { clock, loop } = running();
  let painted = 0;
  const paintsSlowly = () => {
    clock.stall(100);
    return ++painted > 0;
  };
  const paintedByTick: number[] = [];
  const painters = Array.from({ length: 12 }, () => ({ paint: paintsSlowly, fail() {} }));
  loop.start({
    tick() {
      if (paintedByTick.at(-1) !== painted) paintedByTick.push(painted);
      for (const painter of painters) loop.paintSoon(painter);
    },
    fail() {},
  });
  await clock.advance(1300);
  expect(paintedByTick).toEqual([0, 2, 4, 6, 8, 10, 12]);
});

test("every frame is sent in the turn that painted it, and a send that throws ends that painter alone", async () => {
  const { clock, loop } = running();
  const [sent, failed]: number[][] = [[], []];
  const ids = Array.from({ length: 100 }, (_, id) => id);
  for (const id of ids) {
    const send = () => {
      if (id === 3) throw "hung up";
      sent.push(id);
    };
    loop.paintSoon({ paint: () => id !== 7, send, fail: () => failed.push(id) });
  }
  await clock.advance(0);
  expect([sent, failed]).toEqual([ids.filter((id) => id !== 3 && id !== 7), [3]]);
});

test.each([
  [1.5, 0],
  [2.5, 1],
])("a crowd whose frames take %d ticks to paint has a late share of %d", async (ticks, share) => {
  const { clock, loop } = running();
  for (let count = 0; count < CROWD; count++) {
    const painter = { paint: () => !void clock.stall((ticks * TICK_MS) / CROWD), fail() {} };
    loop.start({ tick: (_, mayWait) => mayWait || loop.paintSoon(painter), fail() {} });
  }
  await clock.advance(10_000);
  expect(loop.lateShare).toBeCloseTo(share, 1);
});

test("a crowd is late when other work takes all the time between its turns", async () => {
  const { clock, loop } = running();
  for (let count = 0; count < CROWD; count++) loop.start({ tick() {}, fail() {} });
  for (let turn = 0; turn < 300; turn++) {
    clock.stall(2 * TICK_MS);
    await clock.advance(0);
  }
  expect(loop.lateShare).toBeCloseTo(1, 1);
});
