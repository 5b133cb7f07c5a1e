import { clickOf, pressedKey, type Scene, type SceneInput, type Screen } from "#arcade/scene.ts";
import { showForCopying } from "#arcade/screens/copy.ts";
import { ButtonRow, type KeyButton } from "#arcade/widgets/button-row.ts";
import { cycled } from "#engine/maths.ts";
import { seconds } from "#engine/tick.ts";
import { TOP_PITCH } from "#gauntlet/content/night/pitch.ts";
import { readFeats } from "#gauntlet/data/notebook/feats.ts";
import { openNextPitch } from "#gauntlet/data/profile.ts";
import { GAME_ID, type PlayerPlacing } from "#gauntlet/data/ranking.ts";
import { drawDawn } from "#gauntlet/view/night/dawn/page.ts";
import { shareText } from "#gauntlet/view/night/dawn/share-text.ts";
import type { NightSummary } from "#gauntlet/view/night/dawn/summary.ts";
import { menuPadWith, type Pad } from "#input/pad.ts";
import type { Canvas } from "#screen/canvas.ts";
import { foldToAscii } from "#screen/encoding/ascii.ts";
import type { PlayContext } from "../play/context.ts";
import { type EndScreen, type PlayResult, standingOf } from "../play/end-screens.ts";
import { type Career, prospectsOf } from "./prospects.ts";

/** A trainwreck stays in sight for this long, so that the player sees what did it. */
const WRECK_TICKS = seconds(1.2);
const ONE_ROW_COLUMNS = 80;

type Wish = PlayResult | "sign" | "copy" | "next";

/** Settles what a night that is over has earned besides its score, and returns its last screen. */
export async function prepareDawn(
  context: PlayContext,
  night: NightSummary,
  placings: readonly PlayerPlacing[] | null,
  isStray: (event: SceneInput) => boolean,
): Promise<EndScreen> {
  const { session, profile, players, table, isFromCrate } = context;
  const isNewlyOpen = night.isWon && (placings !== null || !!isFromCrate) && openNextPitch(profile, night.pitch);
  const text = shareText(
    night,
    night.sets.filter(({ player }) => players.includes(player)),
  );
  const asAscii = (glyph: string): string => String.fromCharCode(foldToAscii(glyph.charCodeAt(0)));
  session.partingWords = session.seat.terminal.mode.ascii ? Array.from(text, asAscii).join("") : text;
  const [best] = table === null ? [] : await session.scoreboard.top(GAME_ID, table, 1);
  const { openPitch } = profile.progress.value;
  const career = { openPitch, isNewlyOpen, bestScore: best?.points ?? 0, feats: await readFeats(session.seat.store) };
  const dawn = { night, placings, career, text, wreckTicks: night.isWon ? 0 : WRECK_TICKS };
  return (asksForInitials) => dawnScreen(context, dawn, asksForInitials, isStray);
}

interface Dawn {
  readonly night: NightSummary;
  readonly placings: readonly PlayerPlacing[] | null;
  readonly career: Career;
  /** To paste. */
  readonly text: string;
  wreckTicks: number;
}

/** Those that the night has earned, and those that are always there. A party sets its pitch in the green room. */
function buttonsOf({ party }: PlayContext, { night, career }: Dawn, asksForInitials: boolean): KeyButton<Wish>[][] {
  const next = night.pitch + 1;
  const canRise = night.isWon && !party && next <= Math.min(career.openPitch, TOP_PITCH);
  const rows: (KeyButton<Wish> | false)[][] = [
    [
      asksForInitials && { key: "enter", label: "put your initials", value: "sign" },
      canRise && { key: "n", label: `play +${next}`, value: "restart-higher" },
    ],
    [
      { key: "r", label: "again", value: "restart" },
      { key: "c", label: "copy", value: "copy" },
      night.sets.length > 1 && { key: "right", label: "set", value: "next" },
      !party && { key: "t", label: "title", value: "title" },
      { key: "q", label: party ? "leave" : "quit", value: "quit" },
    ],
  ];
  return rows.map((row) => row.filter((button) => button !== false)).filter((row) => row.length > 0);
}

function dawnScreen(
  context: PlayContext,
  dawn: Dawn,
  asksForInitials: boolean,
  isStray: (event: SceneInput) => boolean,
): Screen<PlayResult | "sign"> {
  const { session, players } = context;
  const { night, placings, career } = dawn;
  const buttons = buttonsOf(context, dawn, asksForInitials);
  const [stacked, inLine] = [buttons.map((row) => new ButtonRow(row)), [new ButtonRow(buttons.flat())]];
  const rowsNow = (): ButtonRow<Wish>[] => (session.size.columns >= ONE_ROW_COLUMNS ? inLine : stacked);
  return (finish): Scene => {
    let set = night.sets.find(({ player }) => player === players[0]) ?? night.sets[0];
    return {
      get isOverlay(): boolean {
        return dawn.wreckTicks > 0;
      },
      tick: (): boolean => dawn.wreckTicks > 0 && --dawn.wreckTicks > 0,
      draw(canvas: Canvas): void {
        if (dawn.wreckTicks > 0 || !set) return;
        const rows = rowsNow();
        const isOwn = players.includes(set.player);
        const own = isOwn && { standing: standingOf(placings, set.player), prospects: prospectsOf(night, set, career) };
        const area = drawDawn(canvas, { night, set, ...own }, rows.length);
        for (const [index, row] of rows.entries()) row.draw(canvas, { ...area, top: area.top + index, rows: 1 });
      },
      pad: (): Pad => menuPadWith(buttons.flat()),
      input(event: SceneInput): void {
        if (dawn.wreckTicks > 0 || isStray(event)) return;
        const wish = rowsNow()
          .map((row) => row.input(event))
          .find(Boolean);
        if (wish === "copy") session.launch(() => showForCopying(session, dawn.text, clickOf(event) !== null));
        else if (wish && wish !== "next") finish(wish);
        else if (set && (wish || pressedKey(event) === "left")) set = cycled(night.sets, set, wish ? 1 : -1);
      },
    };
  };
}
