import { type Memo, memoFor } from "#engine/memo.ts";
import { seconds } from "#engine/tick.ts";
import { BLENDS } from "#gauntlet/content/night/blends.ts";
import { powerTitle } from "#gauntlet/content/night/powers.ts";
import type { SceneId } from "#gauntlet/content/night/records.ts";
import type { GauntletEvent } from "#gauntlet/rules/events.ts";
import type { DjSet } from "#gauntlet/rules/night/set.ts";
import type { GameState, Player } from "#gauntlet/rules/state.ts";
import type { Area } from "#screen/canvas.ts";
import { BOLD, type Canvas } from "#screen/canvas.ts";
import type { Colour } from "#screen/colour.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import { drawText } from "#screen/text.ts";
import { BOOTH_GREEN, GOLD, NEON_BLUE, NEON_PINK, PANEL, QUIET_TEXT, TEXT } from "../palette.ts";
import { SCENE_LOOKS, signOf } from "./scene-looks.ts";
import { scenesOf } from "./wording.ts";
/** For each scene, the tick until which its name in the HUD stays lit, because its power has just acted. */
export type Glows = Map<string, number>;

const GLOW_TICKS = seconds(0.25);
/** These act with every shot or so, and would only flicker. */
const STEADY: readonly string[] = ["hip hop", "reggae", "techno", "disco"];

export function noteGlow(glows: Glows, { kind, player, subject }: GauntletEvent, tick: number): void {
  const isNews = kind === "burst" || (kind === "power-used" && !STEADY.includes(subject));
  if (isNews) glows.set(`${player}/${subject}`, tick + GLOW_TICKS);
}

const HYPE_INKS: readonly Colour[] = [QUIET_TEXT, TEXT, NEON_BLUE, NEON_BLUE, BOOTH_GREEN, GOLD, GOLD, NEON_PINK];

interface Wording {
  readonly scenes: readonly SceneId[];
  readonly gap: number;
  /** One for each scene, and then the blends. */
  readonly words: readonly string[];
}

const wordings = new WeakMap<DjSet, Memo<Wording>>();

/** Names shorten until they fit. */
function wordingOf(canvas: Canvas, set: DjSet, room: number): Wording {
  const scenes = scenesOf(set);
  const named = (nameOf: (scene: SceneId, rank: number) => string, blends: string[]): string[] => [
    ...scenes.map((scene) => signOf(canvas, scene) + nameOf(scene, set.ranks[scene] ?? 0)),
    ...blends,
  ];
  const blendNames = set.blends.map((id) => `& ${BLENDS[id].name}`);
  const blendMarks = set.blends.length > 0 ? ["&".repeat(set.blends.length)] : [];
  const candidates = [
    named((scene, rank) => ` ${powerTitle(scene, rank)}`, blendNames),
    named((scene, rank) => ` ${powerTitle(scene, rank)}`, blendMarks),
    named((scene, rank) => ` ${SCENE_LOOKS[scene].short} ${"I".repeat(rank)}`, blendMarks),
    named((scene, rank) => `${SCENE_LOOKS[scene].short}${rank}`, blendMarks),
    named((_, rank) => `${rank}`, blendMarks),
  ].flatMap((words) => [2, 1].map((gap) => ({ scenes, gap, words })));
  const fitting = candidates.find(({ gap, words }) => words.join("").length + words.length * gap <= room);
  return fitting ?? { scenes, gap: 0, words: [] };
}

/** One row: the hype, then each power with its rank, then the blends. */
export function drawBagRow(canvas: Canvas, area: Area, { tick }: GameState, player: Player, glows: Glows): void {
  if (!player.night || area.rows === 0) return;
  const { hype, set } = player.night;
  const hypeInk = HYPE_INKS[hype - 1] ?? TEXT;
  const meter = ` HYPE x${hype} `;
  canvas.fill(area, PANEL);
  let column =
    area.left +
    drawText(canvas, area.left, area.top, meter, hype > 1 ? BLACK : hypeInk, hype > 1 ? hypeInk : KEEP, BOLD);
  const room = area.columns - meter.length - 1;
  const { scenes, gap, words } = memoFor(wordings, set).of([room, canvas.mode.ascii], () =>
    wordingOf(canvas, set, room),
  );
  for (const [index, text] of words.entries()) {
    const scene = scenes[index];
    const ink = scene ? SCENE_LOOKS[scene].ink : NEON_PINK;
    const isLit = (glows.get(`${player.index}/${scene}`) ?? 0) > tick;
    column += gap + drawText(canvas, column + gap, area.top, text, isLit ? BLACK : ink, isLit ? ink : KEEP, BOLD);
  }
}
