import type { Scene, SceneInput, Screen } from "#arcade/scene.ts";
import { ButtonRow, type KeyButton } from "#arcade/widgets/button-row.ts";
import { ChoiceList } from "#arcade/widgets/choice-list.ts";
import { counted, ordinal } from "#arcade/wording.ts";
import { describeCause } from "#gauntlet/content/hurt-causes.ts";
import { FIRST_MAZE } from "#gauntlet/content/mazes/recipe.ts";
import type { PlayerPlacing } from "#gauntlet/data/ranking.ts";
import type { WayOn } from "#gauntlet/rules/commands.ts";
import type { GameState, Player } from "#gauntlet/rules/state.ts";
import { BOOTH_GREEN, CABINET, DANGER, GOLD, NEON_PINK, QUIET_TEXT, TEXT } from "#gauntlet/view/palette.ts";
import { drawEnding, drawEnemyPicture, drawPortrait } from "#gauntlet/view/pictures.ts";
import { menuPadWith, type Pad } from "#input/pad.ts";
import { centredArea, inset, splitRows } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { drawMarquee, marqueeRows } from "#screen/marquee.ts";
import { drawParagraphs, type Paragraph, wrapParagraphs } from "#screen/paragraphs.ts";
import { truncate } from "#screen/text.ts";
import { describeTune, WHITE_LABEL } from "#tunes/tune.ts";
import type { Match } from "../match.ts";
import { drawPage, drawPictured, isRoomy, picturedRows } from "../page.ts";

/** `restart-higher` is another night, a pitch up. */
export type PlayResult = "restart" | "restart-higher" | "title" | "quit";

/** The last screen of a run, which comes back after the initials. */
export type EndScreen = (asksForInitials: boolean) => Screen<PlayResult | "sign">;

/** What there is to say of a run that is over. */
export interface Wreck {
  readonly state: GameState;
  /** Those at this seat. */
  readonly players: readonly Player[];
  readonly tunes: readonly string[];
  /** Null for an unranked run. */
  readonly placings: readonly PlayerPlacing[] | null;
  readonly asksForInitials: boolean;
  /** It ended by choice, at the ending. */
  readonly isHome?: boolean;
  /** A party has no title to go back to. */
  readonly hasTitle: boolean;
}

const RESULTS: readonly KeyButton<PlayResult>[] = [
  { key: "r", label: "restarts", value: "restart" },
  { key: "t", label: "title", value: "title" },
  { key: "q", label: "quit", value: "quit" },
];
const MOST_TUNES = 3;
const FACT_ROWS = 8;
/** The announcer's last word stays in sight under the card. */
const CAPTION_ROWS = 2;
const GAP: Paragraph = ["", TEXT];

/** What goes after a player's score. */
export function standingOf(placings: Wreck["placings"], index: number): string {
  const place = placings?.find(({ player }) => player === index)?.place;
  return place ? `, ${ordinal(place)} place!` : placings ? "" : " (unranked)";
}

function scoresOf({ players, placings }: Wreck): Paragraph[] {
  return players.map(({ index, score }): Paragraph => {
    return [
      `${players.length > 1 ? `Player ${index + 1}` : "Score"} ${score}${standingOf(placings, index)}`,
      GOLD,
      BOLD,
    ];
  });
}

function factsOf(wreck: Wreck): Paragraph[] {
  const { level, loop } = wreck.state;
  const night = loop > 0 ? `, night ${loop + 1}` : "";
  const killer = wreck.players[0]?.lastHurtBy;
  if (wreck.isHome) {
    return [
      [`HOME AT DAWN${night}`, GOLD, BOLD],
      [level.plan.name, QUIET_TEXT],
      GAP,
      ["The shop is shut. You were there.", TEXT],
      [`Vibe to spare: ${wreck.players.map(({ vibe }) => vibe).join(" and ")}`, QUIET_TEXT],
      GAP,
      ...scoresOf(wreck),
    ];
  }
  return [
    [`TRAINWRECK on level ${level.number}${night}`, DANGER, BOLD],
    [level.plan.name, QUIET_TEXT],
    GAP,
    [killer ? `Got by: ${describeCause(killer).name}` : "The vibe simply ran out.", TEXT],
    [killer ? describeCause(killer).answer : "Espresso would have helped.", QUIET_TEXT],
    GAP,
    ...scoresOf(wreck),
  ];
}

function tuneLines(tunes: readonly string[], columns: number): Paragraph[] {
  if (tunes.length === 0) return [["No tunes identified", QUIET_TEXT]];
  const latest = tunes.slice(-MOST_TUNES).map((tune): Paragraph => [truncate(tune, columns), TEXT]);
  return [[`${counted(tunes.length, "tune")} identified`, BOOTH_GREEN, BOLD], ...latest];
}

/** Returns where the buttons go. */
function drawWreck(canvas: Canvas, wreck: Wreck, buttonRows: number): Area {
  const columns = isRoomy(canvas) ? 108 : Math.min(canvas.columns, 80);
  const room = { columns: columns - 4, rows: canvas.rows < 20 ? 0 : isRoomy(canvas) ? 6 : 3 };
  const [long, short, ink] = wreck.isHome ? ["Good night", "Home", GOLD] : ["Trainwreck", "Wrecked", DANGER];
  const heading = marqueeRows(canvas.mode, room, long) > 1 ? long : short;
  const headingRows = marqueeRows(canvas.mode, room, heading) + 1;
  const tunes = tuneLines(wreck.tunes, room.columns);
  const rows = 2 + headingRows + picturedRows(canvas, room.columns, FACT_ROWS) + tunes.length + 2 + buttonRows;
  const [stage] = splitRows(canvas, canvas.rows - CAPTION_ROWS);
  const card = columns === canvas.columns ? stage : centredArea(stage, columns, rows);
  const inside = inset(drawPanel(canvas, card, { foreground: ink, background: CABINET, border: "double" }), 1, 0);
  const [above, buttons] = splitRows(inside, inside.rows - buttonRows);
  const [, matter] = splitRows(above, room.rows > 0 ? headingRows : 0);
  const [facts, found] = splitRows(matter, Math.max(FACT_ROWS, matter.rows - tunes.length - 2));
  const [player] = wreck.players;
  const drawCause = (area: Area): void => {
    if (player?.lastHurtBy && !wreck.isHome) drawEnemyPicture(canvas, area, player.lastHurtBy);
    else if (player) drawPortrait(canvas, area, player.class);
  };
  if (room.rows > 0) drawMarquee(canvas, { ...inside, rows: room.rows }, heading, ink);
  drawPictured(canvas, facts, drawCause, factsOf(wreck));
  drawParagraphs(canvas, found, tunes);
  return buttons;
}

/** Over the frozen world. `isStray` picks out input that was meant for the game. */
export function gameOverScreen(wreck: Wreck, isStray: (event: SceneInput) => boolean): Screen<PlayResult | "sign"> {
  return (finish): Scene => {
    const sign = new ButtonRow([{ key: "enter", label: "put your initials to it", value: "sign" as const }]);
    const rows = [
      ...(wreck.asksForInitials ? [sign] : []),
      // Friends may be playing on, so one who goes home from a party restarts nothing.
      new ButtonRow(
        RESULTS.filter(({ value }) => wreck.hasTitle || value === "quit" || (value === "restart" && !wreck.isHome)),
      ),
    ];
    return {
      isOverlay: true,
      draw(canvas: Canvas): void {
        const area = drawWreck(canvas, wreck, rows.length);
        for (const [index, row] of rows.entries()) row.draw(canvas, { ...area, top: area.top + index, rows: 1 });
      },
      pad: (): Pad => menuPadWith(rows.flatMap<KeyButton<unknown>>(({ buttons }) => buttons)),
      input(event: SceneInput): void {
        const choice = isStray(event) ? undefined : rows.map((row) => row.input(event)).find(Boolean);
        if (choice) finish(choice);
      },
    };
  };
}

const STORY: readonly Paragraph[] = [
  [`IDENTIFIED: ${describeTune(WHITE_LABEL)}`, GOLD, BOLD],
  ["The needle lifts. You know exactly what it was, and you will never be able to tell anyone.", TEXT],
  ["Next: the title's All-Nighter, where records are weapons.", NEON_PINK],
];

const OUTLOOKS: Readonly<Record<WayOn | "home", string>> = {
  deeper: `Mazes without end, from level ${FIRST_MAZE}.`,
  again: "Level 1 again, and busier.",
  home: "Bank your score, and end the run.",
};

const MENU_ROWS = 5;

/** Closes when the game goes on, whoever of a party chose the way. Going home is each one's own choice. */
export function endingScreen({ simulation }: Match, isStray: (event: SceneInput) => boolean): Screen<"home" | null> {
  return (finish): Scene => {
    const ways = new ChoiceList<WayOn | "home">([
      { label: "Go deeper", value: "deeper" },
      { label: "Dream the shop open again", value: "again" },
      { label: "Go home", value: "home" },
    ]);
    return {
      draw(canvas: Canvas): void {
        const columns = Math.min(canvas.columns - 2, isRoomy(canvas) ? 96 : 60);
        const storyRows = wrapParagraphs(STORY, columns).length + 1;
        const wanted = { columns, rows: (isRoomy(canvas) ? 20 : 10) + storyRows + MENU_ROWS };
        const { body, foot } = drawPage(canvas, { heading: "Dawn", ink: GOLD, body: wanted });
        const [picture, words] = splitRows(body, body.rows - storyRows - MENU_ROWS);
        const [story, menu] = splitRows(words, storyRows + 1);
        drawEnding(canvas, picture);
        drawParagraphs(canvas, story, STORY);
        ways.draw(canvas, centredArea(menu, 33, 3));
        drawParagraphs(canvas, foot, [[OUTLOOKS[ways.current ?? "deeper"], QUIET_TEXT]]);
      },
      input(event: SceneInput): void {
        const way = isStray(event) ? undefined : ways.input(event);
        if (way === "home") finish(way);
        if (!way || way === "home") return;
        simulation.command({ type: "choose", way });
        simulation.run();
      },
      close: simulation.watch({
        react(): void {
          if (simulation.state.phase !== "ending") finish(null);
        },
      }),
    };
  };
}
