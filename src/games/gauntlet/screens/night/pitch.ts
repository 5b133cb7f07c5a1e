import { clickOf, pressedKey, type Scene, type SceneInput, type Screen, struckKey } from "#arcade/scene.ts";
import type { Session } from "#arcade/session.ts";
import { ButtonRow } from "#arcade/widgets/button-row.ts";
import { clamp } from "#engine/maths.ts";
import { NOTCHES, TOP_PITCH } from "#gauntlet/content/night/pitch.ts";
import type { Profile } from "#gauntlet/data/profile.ts";
import { setPitch } from "#gauntlet/data/profile.ts";
import { notchWords, pitchName } from "#gauntlet/view/night/terms.ts";
import { BOOTH_GREEN, GOLD, NEON_PINK, QUIET_TEXT, TEXT, WARNING } from "#gauntlet/view/palette.ts";
import { inset, splitRows } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas, contains, PLAIN } from "#screen/canvas.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import { drawParagraphs, type Paragraph } from "#screen/paragraphs.ts";
import { drawRightAligned, drawText, truncate } from "#screen/text.ts";
import { drawPage, MENU_CARD } from "../page.ts";

const COLUMNS = 72;
const LADDER_ROWS = TOP_PITCH + 1;
const NOTE_ROWS = 3;
const STEPS: Readonly<Record<string, number>> = { up: 1, w: 1, right: 1, down: -1, s: -1, left: -1 };

/** The ladder, as a turntable's pitch fader with +8 at the top. Gives the pitch chosen, or null for going back. */
function pitchScreen(first: number, openPitch: number): Screen<number | null> {
  return (finish): Scene => {
    const buttons = new ButtonRow([
      { key: "enter", label: "set it", value: "set" },
      { key: "escape", label: "back", value: "back" },
    ]);
    let pitch = first;
    let ladder: Area | undefined;
    return {
      draw(canvas: Canvas): void {
        const margin = canvas.rows >= 20 ? 1 : 0;
        const wanted = { columns: COLUMNS, rows: LADDER_ROWS + 2 * margin + NOTE_ROWS + margin };
        const { body, foot } = drawPage(canvas, { heading: "Pitch", ink: GOLD, body: wanted });
        const [card, note] = splitRows(body, LADDER_ROWS + 2 * margin);
        ladder = margin ? inset(drawPanel(canvas, card, MENU_CARD), 1, 0) : card;
        for (let notch = 0; notch <= TOP_PITCH; notch++) drawNotch(canvas, ladder, notch, pitch, openPitch);
        drawParagraphs(canvas, note, notesOn(pitch, openPitch, ladder));
        buttons.draw(canvas, foot);
      },
      input(event: SceneInput): void {
        const click = clickOf(event);
        const tapped =
          click && ladder && contains(ladder, click.column, click.row) ? TOP_PITCH - click.row + ladder.top : null;
        const key = struckKey(event) ?? "";
        const button = buttons.input(event);
        if (button === "back") finish(null);
        else if (button === "set" || pressedKey(event) === "space" || tapped === pitch) finish(pitch);
        else pitch = clamp(tapped ?? (/^\d$/.test(key) ? Number(key) : pitch + (STEPS[key] ?? 0)), 0, TOP_PITCH);
      },
    };
  };
}

function hasRoomForWords({ columns }: Area): boolean {
  return columns >= COLUMNS - 4;
}

/** The fader's slot is lit as far as the knob, since a pitch has every hardship below it too. */
function drawNotch(canvas: Canvas, ladder: Area, notch: number, pitch: number, openPitch: number): void {
  const { left, columns } = ladder;
  const top = ladder.top + TOP_PITCH - notch;
  const isHere = notch === pitch;
  const ink = isHere ? BLACK : notch < pitch ? TEXT : QUIET_TEXT;
  const [mark, markInk] = notch < openPitch ? ["won", BOOTH_GREEN] : notch === openPitch ? ["open", GOLD] : ["", KEEP];
  const words = hasRoomForWords(ladder) ? notchWords(notch) : (NOTCHES[notch - 1]?.name ?? notchWords(notch));
  if (isHere) canvas.fill({ left, top, columns, rows: 1 }, GOLD);
  drawText(
    canvas,
    left,
    top,
    isHere ? "[=]" : notch < pitch ? " ║" : " │",
    notch < pitch ? NEON_PINK : ink,
    KEEP,
    BOLD,
  );
  drawText(canvas, left + 4, top, truncate(`+${notch}  ${words}`, columns - 9), ink, KEEP, isHere ? BOLD : PLAIN);
  drawRightAligned(canvas, left + columns, top, mark, isHere ? BLACK : markInk);
}

function notesOn(pitch: number, openPitch: number, ladder: Area): Paragraph[] {
  const standing: Paragraph =
    pitch > openPitch
      ? [`Unranked until you win at +${pitch - 1}.`, WARNING]
      : pitch === openPitch && pitch < TOP_PITCH
        ? [`A win here opens ${pitchName(pitch + 1)}.`, BOOTH_GREEN]
        : ["Ranked.", BOOTH_GREEN];
  const adds = hasRoomForWords(ladder) || pitch === 0 ? "Each notch keeps all those below it." : notchWords(pitch);
  return [[adds, TEXT], standing];
}

export async function choosePitch(session: Session, profile: Profile, first: number): Promise<number | null> {
  const pitch = await session.show(pitchScreen(first, profile.progress.value.openPitch));
  if (pitch !== null) setPitch(profile, pitch);
  return pitch;
}
