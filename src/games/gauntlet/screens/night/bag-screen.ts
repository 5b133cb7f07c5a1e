import type { Scene, SceneInput, Screen } from "#arcade/scene.ts";
import { clickOf, pressedKey, struckKey } from "#arcade/scene.ts";
import { ButtonRow } from "#arcade/widgets/button-row.ts";
import { cycled } from "#engine/maths.ts";
import { bagSizeIn } from "#gauntlet/rules/night/choices.ts";
import type { NightPlayer } from "#gauntlet/rules/night/state.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { floorLines } from "#gauntlet/view/night/floor-news.ts";
import { layOutList } from "#gauntlet/view/night/pick-layout.ts";
import { drawNotes, drawSetList, rowsOfSetList } from "#gauntlet/view/night/set-list.ts";
import { drawShelfIfItFits } from "#gauntlet/view/night/sleeve.ts";
import { termsLines } from "#gauntlet/view/night/terms.ts";
import { setLines } from "#gauntlet/view/night/wording.ts";
import { CABINET, GOLD, QUIET_TEXT } from "#gauntlet/view/palette.ts";
import type { Area, Size } from "#screen/canvas.ts";
import { BOLD, type Canvas, contains } from "#screen/canvas.ts";
import { KEEP } from "#screen/colour.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import { wrapParagraphs } from "#screen/paragraphs.ts";
import { drawCentred } from "#screen/text.ts";
import type { Match } from "../match.ts";
import { BAR_STEPS } from "./picker.ts";

type Wish = "lift" | "other" | "back";

const HOW_JOINS_WORK: Paragraph = ["Neighbours join if they share a label, an artist or an era.", QUIET_TEXT];

/** The bags of those at this seat, with all that is on explained, and a way to change their order. */
export function bagScreen({ simulation }: Match, players: readonly number[]): Screen<void> {
  return (finish): Scene => {
    const buttons = new ButtonRow<Wish>([]);
    let player = players[0] ?? 0;
    let cursor = 0;
    let isLifted = false;
    let rows: readonly Area[] = [];
    const nightNow = (): NightPlayer | undefined => simulation.state.players[player]?.night;

    function moveTo(to: number): void {
      if (!nightNow()?.bag[to]) return;
      if (isLifted) simulation.command({ type: "reorder", player, from: cursor, to });
      cursor = to;
    }

    /** A tap moves the bar, and one on the bar lifts its record; the next puts it down there. */
    function tap(index: number): void {
      const lifts = !isLifted && index === cursor;
      moveTo(index);
      isLifted = lifts;
    }

    function grant(wish: Wish | undefined): void {
      if (wish === "back") finish();
      else if (wish === "lift") isLifted = !isLifted;
      else if (wish === "other") [player, cursor, isLifted] = [cycled(players, player, 1), 0, false];
    }

    return {
      draw(canvas: Canvas): void {
        const night = nightNow();
        if (!night) return;
        const layout = layOutList(canvas);
        const size = `${night.bag.length} of ${bagSizeIn(simulation.state, night)}`;
        const title = isLifted
          ? "WHERE SHALL IT GO?"
          : `${players.length > 1 ? `PLAYER ${player + 1}'S` : "YOUR"} BAG, ${size}`;
        canvas.clear(CABINET);
        drawCentred(canvas, layout.heading, layout.heading.top, title, GOLD, KEEP, BOLD);
        const rest = drawSetList(canvas, layout.body, night, cursor, isLifted ? " ↑↓ MOVING " : "");
        const spare = drawNotes(canvas, rest, notesOn(night, cursor, rest));
        drawShelfIfItFits(canvas, spare, night.bag, cursor);
        rows = rowsOfSetList(layout.body, night.bag.length).rows;
        buttons.buttons = [
          ...(night.bag.length > 1
            ? [{ key: "enter", label: isLifted ? "put down" : "move it", value: "lift" } as const]
            : []),
          ...(players.length > 1 ? [{ key: "tab", label: "other", value: "other" } as const] : []),
          { key: "escape", label: "back", value: "back" },
        ];
        buttons.draw(canvas, layout.buttons);
      },
      input(event: SceneInput): void {
        const click = clickOf(event);
        const tapped = rows.findIndex((row) => click && contains(row, click.column, click.row));
        const wish = pressedKey(event) === "escape" ? "back" : buttons.input(event);
        if (wish) grant(wish);
        else if (tapped >= 0) tap(tapped);
        else moveTo(cursor + (BAR_STEPS[struckKey(event) ?? ""] ?? 0));
      },
    };
  };
}

/** Everything if it fits, and otherwise what the record under the bar has a part in. */
function notesOn({ bag, set }: NightPlayer, cursor: number, room: Size): Paragraph[] {
  if (bag.length === 0) return [["Nothing yet. Each booth offers records.", QUIET_TEXT]];
  const all = setLines(set);
  const fits = wrapParagraphs(all, room.columns).length <= room.rows;
  return [...(fits ? all : setLines(set, bag[cursor]?.scene)), HOW_JOINS_WORK];
}

/** What the pause menu takes for itself. */
const PAUSE_MENU: Size = { columns: 66, rows: 15 };

/** For under the pause menu: the terms, the floor, and all that one player has on. Each is left out unless the whole of it fits. */
export function nightNotes(state: GameState, players: readonly number[], screen: Size): Paragraph[] {
  const { level, options, players: all } = state;
  if (screen.columns < PAUSE_MENU.columns + 4) return [];
  const night = players.length === 1 && all[players[0] ?? 0]?.night;
  const floor = level.floor ? floorLines(level.floor) : [];
  const terms = termsLines(options.night ?? {});
  const set = night ? setLines(night.set) : [];
  const fits = (lines: Paragraph[]): boolean =>
    wrapParagraphs(lines, PAUSE_MENU.columns).length <= screen.rows - PAUSE_MENU.rows;
  return [[...terms, ...floor, ...set], [...floor, ...set], [...terms, ...floor], floor].find(fits) ?? [];
}
