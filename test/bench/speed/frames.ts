import { deepStrictEqual, ok } from "node:assert";
import { once } from "node:events";
import { constants, createDeflate } from "node:zlib";
import { seedRandom, shuffled } from "#engine/random.ts";
import type { Canvas, Size } from "#screen/canvas.ts";
import type { ColourDepth } from "#screen/colour.ts";
import { Encoder } from "#screen/encoding/encoder.ts";
import { quantise } from "#screen/encoding/quantise.ts";
import { TerminalCells } from "#screen/encoding/terminal-cells.ts";
import { appearance, feed, printout } from "#test/screen/appearance.ts";
import { addMargins } from "#test/screen/encoding/margins.ts";
import { TERMINALS } from "#test/screen/scene.ts";
import { Emulator } from "#test/support/emulator.ts";
import { figure, report } from "../results.ts";
import { percentile } from "../ssh-arcade/rig.ts";
import { mean } from "../statistics.ts";
import { FILMS, type Film, shoot } from "./films.ts";
import type { Finding } from "./findings.ts";
import { blessedPeer, repaintPeer, terminalKitPeer } from "./peers.ts";

const SMALL = { columns: 80, rows: 24 };
const LARGE = { columns: 200, rows: 50 };
const OURS = ["xterm", "kitty", "tmux"] as const;
const PEERS = ["blessed", "terminal-kit", "repaint"] as const;
/** A film with fewer frames that count is shown again, or its median time would be chance. */
const FEWEST_TIMED_FRAMES = 40;

/** Mean sizes and the median time of the frames that count, by who drew them. */
type Scores = Record<string, Record<Unit, number>>;
type Unit = "bytes" | "zipped" | "micros";

/** Each has the same job, from a canvas to bytes. blessed has no 24-bit colour. */
function contestants(size: Size, depth: ColourDepth) {
  const picture = new TerminalCells(size);
  const peers = {
    ...(depth === "256" && { blessed: blessedPeer(size) }),
    "terminal-kit": terminalKitPeer(size, depth),
    repaint: repaintPeer(depth),
  };
  const encoders = OURS.map((name) => [name, new Encoder(TERMINALS[name])] as const);
  return [
    ...encoders.map(([name, encoder]) => ({ name, encode: (canvas: Canvas) => encoder.encode(canvas) })),
    ...Object.entries(peers).map(([name, peer]) => ({
      name,
      encode(canvas: Canvas) {
        quantise(canvas, picture, true);
        return peer(picture);
      },
    })),
  ];
}

/** The size of each frame in one zlib stream that is flushed after each, as SSH's is. */
async function zippedSizes(sent: Uint8Array[]) {
  const deflate = createDeflate({ flush: constants.Z_PARTIAL_FLUSH, chunkSize: 1 << 17 });
  const sizes = sent.map(() => 0);
  let index = 0;
  deflate.on("data", (bytes) => {
    if (index < sizes.length) sizes[index] += bytes.length;
  });
  for (; index < sent.length; index++) await new Promise((resolve) => deflate.write(sent[index], resolve));
  await once(deflate.end(), "end");
  return sizes;
}

function checkFinalScreen(name: string, sent: Uint8Array[], canvas: Canvas) {
  const emulator = new Emulator(canvas);
  addMargins(emulator);
  for (const bytes of ["\x1b[?7l", ...sent]) feed(emulator, bytes);
  deepStrictEqual(appearance(emulator, canvas), appearance(printout(canvas), canvas), `${name} left another screen`);
}

/**
 * One showing of a film. The contestants take each frame by turns, in a shuffled order, so that all meet the same host
 * and the same caches.
 */
function showing(film: Film, size: Size, depth: ColourDepth) {
  const entries = contestants(size, depth).map((entry) => ({
    ...entry,
    sent: [] as Uint8Array[],
    micros: [] as number[],
  }));
  const random = seedRandom("turns");
  const frames = Array.from(shoot(film, size, { depth, ascii: false }), (frame) => {
    for (const { encode, sent, micros } of shuffled(random, entries)) {
      const startMs = performance.now();
      sent.push(encode(frame.canvas));
      if (frame.isCounted) micros.push((performance.now() - startMs) * 1000);
    }
    return frame;
  });
  return { entries, frames };
}

async function race(film: Film, size: Size, depth: ColourDepth) {
  const { entries, frames } = showing(film, size, depth);
  ok(entries[0].micros.length > 0, "no frame of the film counts");
  while (entries[0].micros.length < FEWEST_TIMED_FRAMES) {
    for (const [index, { micros }] of showing(film, size, depth).entries.entries())
      entries[index].micros.push(...micros);
  }
  const counted = (values: number[]) => values.filter((_, index) => frames[index].isCounted);
  const scores: Scores = {};
  for (const { name, sent, micros } of entries) {
    checkFinalScreen(name, sent, frames[0].canvas);
    scores[name] = {
      bytes: mean(counted(sent.map((bytes) => bytes.length))),
      zipped: mean(counted(await zippedSizes(sent))),
      micros: percentile(micros, 0.5),
    };
  }
  return scores;
}

function ratios(scores: Scores, unit: Unit) {
  const best = Math.min(...PEERS.map((name) => scores[name]?.[unit] ?? Number.POSITIVE_INFINITY));
  return OURS.map((name) => scores[name][unit] / best);
}

function judge(measure: string, limit: number, byTerminal: number[]): Finding {
  const result = OURS.map((name, index) => `${name} ${figure(Number(byTerminal[index].toFixed(3)))}`).join(", ");
  return { measure, target: `at most ${limit}× best peer`, result, isMet: Math.max(...byTerminal) <= limit };
}

export async function frames() {
  // Each of terminal-kit's terminals listens for the end of the process.
  process.setMaxListeners(0);
  const races: { name: string; size: Size; label: string; scores: Scores }[] = [];
  for (const depth of ["256", "24-bit"] as const) {
    // Unmeasured, so that the compiler has seen everyone's code.
    await race(FILMS["scrolling a maze"], SMALL, depth);
    for (const size of [SMALL, LARGE]) {
      for (const [name, film] of Object.entries(FILMS)) {
        const label = `${name}, ${size.columns}×${size.rows}, ${depth}`;
        races.push({ name, size, label, scores: await race(film, size, depth) });
      }
    }
  }
  const names = [...OURS, ...PEERS];
  const titles = { bytes: "Bytes a frame", zipped: "Bytes a frame after zlib", micros: "Microseconds a frame" };
  for (const [unit, title] of Object.entries(titles)) {
    const rows = races.map(({ label, scores }) => [label, ...names.map((name) => scores[name]?.[unit] ?? "")]);
    report(title, [["Film", ...names], ...rows]);
  }
  const bytesOf = (title: string, unit: Unit, film: string, limitAt: (size: Size) => number) =>
    races
      .filter(({ name }) => name.startsWith(film))
      .map(({ label, size, scores }) => judge(`${title}, ${label}`, limitAt(size), ratios(scores, unit)));
  const worstCpu = OURS.map((_, index) => Math.max(...races.map(({ scores }) => ratios(scores, "micros")[index])));
  return [
    ...bytesOf("Bytes", "bytes", "scrolling", (size) => (size === SMALL ? 1 / 4 : 1 / 8)),
    ...bytesOf("Bytes", "bytes", "standing", () => 0.7),
    ...bytesOf("Bytes after zlib", "zipped", "standing", () => 0.9),
    judge("Encoder CPU, in its worst film", 0.8, worstCpu),
  ];
}
