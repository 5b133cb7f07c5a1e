import { onAnyKey, type Scene, type Screen } from "#arcade/scene.ts";
import type { Session } from "#arcade/session.ts";
import { CLASS_IDS, DEFAULT_CLASS } from "#gauntlet/content/classes.ts";
import { ENEMIES, ENEMY_IDS } from "#gauntlet/content/enemies.ts";
import type { Profile } from "#gauntlet/data/profile.ts";
import { ALL_TIME, tableIn } from "#gauntlet/data/ranking.ts";
import { draw } from "#gauntlet/view/draw.ts";
import { DANGER, GOLD, NEON_BLUE, QUIET_TEXT, TEXT } from "#gauntlet/view/palette.ts";
import { drawEnemyPicture, drawPortrait } from "#gauntlet/view/pictures.ts";
import { createViewer } from "#gauntlet/view/viewer.ts";
import { inset, splitRows } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { BLACK, type Colour } from "#screen/colour.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import { drawCentred } from "#screen/text.ts";
import { demoMatch } from "../demo-match.ts";
import { drawBoard, loadBoards, NO_TABLE } from "../high-scores.ts";
import { applySettings, attachViewer, type Match } from "../match.ts";
import { anyKeyPrompt, drawPage, drawPictured, MENU_CARD, picturedRows, portraitSize } from "../page.ts";
import { IDLE, untilIdle } from "./idle.ts";

const LORE = [
  {
    title: "THE LAST NIGHT",
    story: "The city's oldest record shop closes for good at dawn.",
    twist: "Far below it spins the White Label: no name, no artist, no year. Nobody has ever trainspotted it.",
  },
  {
    title: "THE ALL-NIGHTER",
    story: "Each booth offers three real records, and you keep one.",
    twist: "Disco glances off walls, techno pierces, soul heals. Your set is your weapon.",
  },
  {
    title: "THE VIBE",
    story: "It is your health and your clock, and it drains by the second.",
    twist: "Espresso puts some back. When it is gone, so are you.",
  },
  {
    title: "THE NOTEBOOK",
    story: "Hold the DJ booth for three seconds, and you can name the tune.",
    twist: "Each is from the history of a scene, and stays in your notebook for good.",
  },
  {
    title: "THE PA",
    story: "It was wired in on opening night and has not been switched off since.",
    twist: "It has heard everything you ever bought, and it has opinions.",
  },
];

const WORD_COLUMNS = 44;
const WORD_ROWS = 8;
const GAP: Paragraph = ["", TEXT];
const ON_SHOW = ENEMY_IDS.filter((id) => !ENEMIES[id].isSurprise);

interface Card {
  readonly heading: string;
  readonly ink: Colour;
  readonly picture: (area: Area) => void;
  readonly words: readonly Paragraph[];
}

function drawCard(canvas: Canvas, { heading, ink, picture, words }: Card): Area {
  const columns = Math.min(canvas.columns, portraitSize(canvas).columns + WORD_COLUMNS + 8);
  const rows = picturedRows(canvas, columns - 6, WORD_ROWS) + 4;
  const { body, foot } = drawPage(canvas, { heading, ink, body: { columns, rows } });
  const panel = drawPanel(canvas, body, { ...MENU_CARD, foreground: ink });
  drawPictured(canvas, inset(panel, 2, 1), picture, words);
  return foot;
}

/** Each round of the attract cycle has its own card. Both return the foot of their page. */
export function drawLoreCard(canvas: Canvas, round: number): Area {
  const { title = "", story = "", twist = "" } = LORE[round % LORE.length] ?? {};
  return drawCard(canvas, {
    heading: "The shop",
    ink: NEON_BLUE,
    picture: (area) => drawPortrait(canvas, area, CLASS_IDS[round % CLASS_IDS.length] ?? DEFAULT_CLASS),
    words: [[title, GOLD, BOLD], GAP, [story, TEXT], GAP, [twist, TEXT]],
  });
}

export function drawBestiaryCard(canvas: Canvas, round: number): Area {
  const id = ON_SHOW[round % ON_SHOW.length] ?? "poser";
  const { name, about, answer, hp, touchDamage, touchEveryMs } = ENEMIES[id];
  const toughness = hp === null ? "Cannot be shot" : `${hp} HP`;
  const harm = touchEveryMs
    ? `drains ${(touchDamage * 1000) / touchEveryMs} vibe a second`
    : `a touch costs ${touchDamage} vibe`;
  return drawCard(canvas, {
    heading: "Regulars",
    ink: DANGER,
    picture: (area) => drawEnemyPicture(canvas, area, id),
    words: [
      [name.toUpperCase(), GOLD, BOLD],
      GAP,
      [about, TEXT],
      [answer, NEON_BLUE],
      GAP,
      [touchDamage > 0 ? `${toughness}; ${harm}` : toughness, QUIET_TEXT],
    ],
  });
}

const CARD_MS = 8000;
const DEMO_MS = 30_000;

function drawPrompt(canvas: Canvas, area: Area, prompt = anyKeyPrompt(canvas)): void {
  drawCentred(canvas, area, area.top, `  ${prompt}  `, BLACK, GOLD, BOLD);
}

/** `paint` paints a page, and returns its foot. */
function cardScreen(paint: (canvas: Canvas) => Area): Screen<void> {
  return (finish): Scene => ({ draw: (canvas): void => drawPrompt(canvas, paint(canvas)), input: onAnyKey(finish) });
}

/** Silent, since whoever left the title up may be doing something else. */
export function demoScreen(session: Session, profile: Profile, match: Match): Screen<void> {
  return (finish): Scene => {
    const viewer = createViewer(match.simulation.state, { reservedRows: 1 });
    const stopLooking = attachViewer(session, match, viewer);
    applySettings(viewer, session, profile);
    match.simulation.run();
    return {
      draw(canvas: Canvas): void {
        draw(match.simulation.state, viewer, canvas);
        drawPrompt(canvas, splitRows(canvas, canvas.rows - 1)[1], `DEMO — ${anyKeyPrompt(canvas)}`);
      },
      input: onAnyKey(finish),
      close(): void {
        stopLooking();
        match.simulation.halt();
      },
    };
  };
}

/** One round of what the cabinet shows when it is left alone. The modes take turns. It ends early when someone comes. */
export async function attract(session: Session, profile: Profile, round: number, seed: string): Promise<void> {
  const mode = round % 2 === 0 ? "arcade" : "all-nighter";
  const [board = NO_TABLE] = await loadBoards(session, tableIn(mode, ALL_TIME));
  const reel: readonly (readonly [Screen<void>, number])[] = [
    [cardScreen((canvas) => drawBoard(canvas, board)), CARD_MS],
    [cardScreen((canvas) => drawLoreCard(canvas, round)), CARD_MS],
    [cardScreen((canvas) => drawBestiaryCard(canvas, round)), CARD_MS],
    [demoScreen(session, profile, demoMatch(session.loop, mode, `${seed}/${round}`)), DEMO_MS],
  ];
  for (const [screen, ms] of reel) if ((await session.show(untilIdle(session.loop.clock, ms, screen))) !== IDLE) return;
}
