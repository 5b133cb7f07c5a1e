import { drawArtAt, type Viewport } from "#arcade/playfield/viewport.ts";
import type { Direction, Vector } from "#engine/direction.ts";
import { distance } from "#engine/grid.ts";
import { seconds } from "#engine/tick.ts";
import { BLACK } from "#screen/colour.ts";
import { isBoss } from "../content/bosses.ts";
import { FIXTURES } from "../content/dialogue/speakers.ts";
import { placeOf, roomAt, WORLD } from "../content/world.ts";
import { fixtureInReach, hasNews } from "../rules/conversation.ts";
import { directionTo, nearest } from "../rules/geometry.ts";
import { aheadOnRoute } from "../rules/pathing.ts";
import { objectiveOf, type Quest } from "../rules/state.ts";
import { aboveHead } from "./actors.ts";
import { verbFor } from "./characters.ts";
import { drawFigure, type Figure, figure } from "./figure.ts";
import { GOLD, MINT, PANEL, PAPER } from "./palette.ts";
import { REGION_STYLES } from "./region-colours.ts";

const BLINK_TICKS = seconds(0.5);
/** A crowd that all shouts at once cannot be read. */
const MOST_SHOUTS = 2;
const PROMPT_TILES = 3.5;
const PROMPTS = { cut: "J Cut", surge: "K Surge", dash: "Space Dash", hack: "", fighting: "" } as const;

export function drawSigns(viewport: Viewport, { room }: Quest): void {
  if (!room) return;
  const ink = REGION_STYLES[room.region].accent;
  for (const [x, y, words] of room.signs ?? []) {
    const art = y % (room.height - 1) < 1 ? { glyphs: ` ${words} `, ink, paper: PANEL } : { glyphs: words, ink };
    drawArtAt(viewport, art, room.left + x, room.top + y);
  }
}

/** What E would do, who has something new to say, where the objective is, and what attackers are shouting. */
export function drawLabels(viewport: Viewport, quest: Quest): void {
  if (quest.phase !== "playing") return;
  const shouting = quest.foes.filter((foe) => foe.windUpTicks > 0).slice(0, MOST_SHOUTS);
  for (const { shout, x, y, id } of shouting) {
    drawArtAt(viewport, { glyphs: shout, ink: PAPER, paper: BLACK }, x, aboveHead(viewport, y, isBoss(id)));
  }
  if (quest.meeting) return;
  for (const { id, x, y } of WORLD.fixtures) {
    if (roomAt({ x, y }) === quest.room && hasNews(quest, id))
      drawArtAt(viewport, { glyphs: "?", ink: MINT }, x, aboveHead(viewport, y));
  }
  drawObjectiveLabel(viewport, quest);
  const fixture = fixtureInReach(quest);
  if (fixture)
    drawPrompt(viewport, quest, fixture, `E ${verbFor(fixture.id)}: ${FIXTURES[fixture.id].name.split(",")[0]}`);
}

function drawObjectiveLabel(viewport: Viewport, quest: Quest): void {
  const objective = objectiveOf(quest.progress);
  if (!objective) return;
  const goal = placeOf(objective.landmark);
  const prompt = distance(quest.hero, goal) <= PROMPT_TILES ? PROMPTS[objective.by] : "";
  const ink = Math.floor(quest.tick / BLINK_TICKS) % 2 === 0 ? GOLD : PAPER;
  if (prompt) drawPrompt(viewport, quest, goal, prompt);
  else drawArtAt(viewport, { glyphs: "▼▼", ink }, goal.x, aboveHead(viewport, goal.y, objective.by === "fighting"));
}

/** It goes on the side of the thing that the hero is not. The words start with a key, which a pad does not have. */
function drawPrompt(viewport: Viewport, { hero }: Quest, at: Vector, words: string): void {
  const y = hero.y < at.y - 0.4 ? at.y + 1 : aboveHead(viewport, at.y);
  const shown = viewport.canvas.mode.hasPad ? words.replace(/^E (?!Hack)/, "E [Hack] ").replace(/^\S+ /, "") : words;
  drawArtAt(viewport, { glyphs: ` ${shown} `, ink: BLACK, paper: GOLD, isLandmark: true }, at.x, y);
}

function arrow(glyphs: string, ascii: string, art: string): Figure {
  return figure({ glyphs, ascii, ink: GOLD }, art);
}

const ARROWS: Readonly<Record<Direction, Figure>> = {
  n: arrow("↑", "^", "..Y.. .YYY. YYYYY ....."),
  ne: arrow("↗", "^>", "YYYY .YYY ..YY ...Y"),
  e: arrow("→", ">", "Y.. YY. YYY YY. Y.."),
  se: arrow("↘", "v>", "...Y ..YY .YYY YYYY"),
  s: arrow("↓", "v", "YYYYY .YYY. ..Y.."),
  sw: arrow("↙", "<v", "Y... YY.. YYY. YYYY"),
  w: arrow("←", "<", "..Y .YY YYY .YY ..Y"),
  nw: arrow("↖", "<^", "YYYY YYY. YY.. Y..."),
};
const CRUMB = arrow("·", ".", "y . .");
const TRAIL_STEPS = [2, 3, 4];
const TIP_STEPS = 4;

/** The way to the nearest foe during a meeting, and otherwise the way that the route to the objective sets out. */
export function pointerOf(quest: Quest, ascii: boolean): string {
  const { hero, meeting } = quest;
  const attending = quest.foes.filter((foe) => foe.isAttending);
  const goal = meeting ? (meeting.boss ?? nearest(hero, attending)) : aheadOnRoute(quest, TIP_STEPS);
  const [art] = goal && objectiveOf(quest.progress) ? ARROWS[directionTo(hero, goal)].rows : [];
  return (ascii ? art?.ascii : art?.glyphs) ?? "·";
}

/** Crumbs and an arrow on the floor, along the next few steps of the route. */
export function drawTrail(viewport: Viewport, quest: Quest): void {
  if (quest.meeting || quest.phase !== "playing") return;
  for (const steps of TRAIL_STEPS) {
    const [at, next] = [aheadOnRoute(quest, steps), aheadOnRoute(quest, steps + 1)];
    if (distance(at, next) > 0) drawFigure(viewport, steps === TIP_STEPS ? ARROWS[directionTo(at, next)] : CRUMB, at);
  }
}
