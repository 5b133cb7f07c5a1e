import { pressedKey, type Scene, type SceneInput, type Screen } from "#arcade/scene.ts";
import { ButtonRow } from "#arcade/widgets/button-row.ts";
import type { Keyboard } from "#input/keyboard.ts";
import type { Canvas } from "#screen/canvas.ts";
import { BLACK } from "#screen/colour.ts";
import { showsLight, wash } from "#screen/light.ts";
import { PAD_HELP } from "../controls/pad.ts";
import { helpRows } from "../controls/player-input.ts";
import { newQuest } from "../rules/quest.ts";
import { drawWorld } from "../view/draw.ts";
import { drawTitleCard } from "../view/title-card.ts";
import { createViewer } from "../view/viewer.ts";

/** A slide, in front of Reception. */
export function titleScreen(keyboard: Keyboard): Screen<"start" | "leave"> {
  const quest = newQuest();
  const viewer = createViewer(quest);
  const buttons = new ButtonRow<"start" | "leave">([
    { key: "enter", label: "Clock in", value: "start" },
    { key: "escape", label: "Leave", value: "leave" },
  ]);
  return (finish): Scene => ({
    draw(canvas: Canvas): void {
      if (showsLight(canvas) && !canvas.mode.isLowBandwidth) {
        drawWorld(quest, viewer, canvas, canvas);
        wash(canvas, canvas, BLACK, 0.4);
      }
      buttons.draw(canvas, drawTitleCard(canvas, keyboard.usesPad ? PAD_HELP : helpRows(keyboard.reportsReleases)));
    },
    input(event: SceneInput): void {
      const key = pressedKey(event);
      const choice = buttons.input(event) ?? (key === "q" ? "leave" : key === "space" || key === "e" ? "start" : null);
      if (choice) finish(choice);
    },
  });
}
