import { clickOf, pressedKey, type Scene, type SceneInput, type Screen } from "#arcade/scene.ts";
import { type Choice, ChoiceList } from "#arcade/widgets/choice-list.ts";
import { menuPanel } from "#arcade/widgets/menu-colours.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas, contains } from "#screen/canvas.ts";
import { KEEP } from "#screen/colour.ts";
import { drawSprite, sprite } from "#screen/sprite.ts";
import { drawCentred, drawText } from "#screen/text.ts";
import { DIFFICULTIES } from "../content/numbers.ts";
import { GOLD, MENU_COLOURS, NIGHT, QUIET } from "../view/palette.ts";
import { type CabinetContext, stepDifficulty } from "./context.ts";
import { HELP_TITLE } from "./leaderboards.ts";
import { menuArea } from "./menu-backdrop.ts";

export type TitleChoice = "play" | "own" | "editor" | "leaderboards" | "help" | "gear" | "quit";

const GEAR = sprite(
  `
  ...##...
  .#.##.#.
  ..####..
  ###..###
  ###..###
  ..####..
  .#.##.#.
  ...##...`,
  { "#": 0x94909c },
);

export function titleScreen(context: CabinetContext): Screen<TitleChoice> {
  return (finish): Scene => {
    const list = new ChoiceList(choicesOf(context));
    let gear: Area | undefined;
    return {
      draw(canvas: Canvas): void {
        list.choices = choicesOf(context);
        list.draw(canvas, drawPanel(canvas, menuArea(canvas), menuPanel(MENU_COLOURS, "round")), MENU_COLOURS);
        gear = drawGear(canvas);
        canvas.fill({ left: 0, top: canvas.rows - 1, columns: canvas.columns, rows: 1 }, NIGHT);
        drawCentred(canvas, canvas, canvas.rows - 1, footerOf(context, canvas.columns), QUIET);
      },
      input(event: SceneInput): void {
        const key = pressedKey(event);
        const click = clickOf(event);
        const choice = list.input(event);
        if (key === "g" || (click && gear && contains(gear, click.column, click.row))) finish("gear");
        else if (key === "escape") finish("quit");
        else if (key === "m") context.session.toggleSound();
        else if (key === "left") stepDifficulty(context, -1);
        else if (key === "right" || choice === "difficulty") stepDifficulty(context, 1);
        else if (choice) finish(choice);
      },
    };
  };
}

function choicesOf({ choices }: CabinetContext): Choice<TitleChoice | "difficulty">[] {
  const { name, score } = DIFFICULTIES[choices.value.difficulty];
  return [
    { label: "Play", value: "play", key: "p" },
    { label: `Difficulty: ${name}, score x${score}`, value: "difficulty", key: "d" },
    { label: "Your levels", value: "own", key: "y" },
    { label: "Editor mode", value: "editor", key: "e" },
    { label: "Leaderboards", value: "leaderboards", key: "l" },
    { label: HELP_TITLE, value: "help", key: "h" },
    { label: "Quit", value: "quit", key: "q" },
  ];
}

function footerOf({ session: { seat, keyboard } }: CabinetContext, columns: number): string {
  if (seat.online?.player.isGuest)
    return `${seat.online.browser ? "A guest" : "No SSH key"}: your score is not published`;
  const motto = "Put out the fire. Do not let the well run dry.";
  if (keyboard.usesPad) return columns < motto.length ? "" : motto;
  const keys = `G sensitivity   M sound ${seat.sound.muted ? "off" : "on"}`;
  return columns < 76 ? keys : `${motto}   ${keys}`;
}

/** In the top right corner. Returns where a click finds it. */
function drawGear(canvas: Canvas): Area {
  const left = canvas.columns - GEAR.width - 1;
  const hasRoom = canvas.rows >= 22 && !canvas.mode.ascii;
  if (hasRoom) drawSprite(canvas, GEAR, left, 0);
  else drawText(canvas, left + 3, 0, "{*}", GOLD, KEEP, BOLD);
  return { left, top: 0, columns: GEAR.width + 1, rows: 4 };
}
