import type { Sparks } from "#arcade/playfield/sparks.ts";
import type { Zoom } from "#arcade/playfield/viewport.ts";
import { type Camera, follow } from "#engine/camera.ts";
import type { Direction, Vector } from "#engine/direction.ts";
import { advanceParticles, createParticles } from "#engine/particles.ts";
import { type Random, seedRandom } from "#engine/random.ts";
import { seconds } from "#engine/tick.ts";
import { describeTune } from "#tunes/tune.ts";
import { sentenceOf } from "../content/night/conditions.ts";
import { AIRHORN_FLASH_TICKS } from "../content/numbers.ts";
import type { Reveal } from "../data/notebook/reveal.ts";
import type { EventKind, Events } from "../rules/events.ts";
import { isDark } from "../rules/night/last-orders.ts";
import type { GameState, Level, Player } from "../rules/state.ts";
import { meterOf } from "./hud/meter.ts";
import type { Glows } from "./night/bag-row.ts";
import { noteGlow } from "./night/bag-row.ts";
import { floorNewsOf } from "./night/floor-news.ts";
import type { PickView } from "./night/pick-view.ts";
import { advancePickView, pickViewOf } from "./night/pick-view.ts";
import type { Beam } from "./scenery/darkness.ts";
import { torchlightOf, withSeen } from "./scenery/darkness.ts";
import { addDeathPose, addSparks, type DeathPoses } from "./sparks.ts";

/** How someone wants to see the game. Any of it may be changed between two frames. */
export interface ViewerOptions {
  /** The index of the player whose camera and HUD it is. A spectator names the player they follow. */
  player: number;
  /** A second player on the same keyboard, who shares the camera. */
  partner: number | null;
  /** What the HUD calls each player, in place of their class. */
  names: readonly (string | undefined)[];
  /** False turns off whatever flashes or shakes the whole picture. */
  flashes: boolean;
  colourBlind: boolean;
  zoom: Zoom | "auto";
  /** Bytes cost nothing, so a pool of light goes with the player, and sprites move by half rows. */
  isLocal: boolean;
  /** The HUD says whom it follows, in place of the sticks. */
  isSpectator: boolean;
  /** The playfield alone. */
  bare: boolean;
  /** The screen draws the cards that end a run, with its menus. */
  hasOwnCards: boolean;
  /** How far into a level its lore begins, so that it does not flash up before a tip. */
  loreFromTick: number;
  /** Left blank at the bottom, for buttons. */
  reservedRows: number;
  /** The controls in a line, for when the footer has nothing else to say. */
  hint: string;
}

/** Words under the map, which go when their time is up. */
export interface TimedLine {
  text: string;
  /** How long it has in all. */
  ticks: number;
  ticksLeft: number;
}

/** What one player's view holds besides the state. Only ticks change it: drawing never does. */
export interface Viewer extends ViewerOptions {
  /** The level that the camera, the sparks and `seen` belong to. */
  level: Level;
  readonly camera: Camera;
  readonly sparks: Sparks;
  readonly deathPoses: DeathPoses;
  /** In the dark, 1 for each tile that a player has seen. It is replaced, and never changed. */
  seen: Uint8Array;
  /** The last light to have been added to it. */
  seenBy: Beam | null;
  hasCompany: boolean;
  readonly random: Random;
  flashTicks: number;
  shakeTicks: number;
  readonly caption: TimedLine;
  readonly notice: TimedLine;
  readonly tip: TimedLine;
  readonly lore: TimedLine;
  readonly tune: TimedLine;
  /** For the card of the level just cleared, once its record is known. */
  reveal: Reveal | null;
  /** In the All-Nighter the HUD has a row for the bag. */
  readonly hasBag: boolean;
  readonly glows: Glows;
  /** The choice that is open, which takes the whole screen. */
  pick: PickView | null;
  move: Direction | null;
  aim: Direction | null;
}

const DEFAULTS: ViewerOptions = {
  player: 0,
  partner: null,
  names: [],
  flashes: true,
  colourBlind: false,
  zoom: "auto",
  isLocal: false,
  isSpectator: false,
  bare: false,
  hasOwnCards: false,
  loreFromTick: 0,
  reservedRows: 0,
  hint: "",
};

const LORE_TICKS = seconds(8);
const TWIST_TICKS = seconds(4);
export const TIP_TICKS: number = seconds(6);
const CAPTION_TICKS = seconds(4);
const SHAKE_TICKS = seconds(0.3);
const SHAKING: readonly EventKind[] = ["airhorn", "room-sealed", "phase-began", "boss-defeated"];
/** Enough for an airhorn to puff a full pool of enemies. */
const MOST_SPARKS = 256;
/** Few, or an airhorn would flash the whole swarm white. */
const MOST_DEATH_POSES = 6;
/** A picture is wider than it is tall, so the camera keeps closer up and down. */
const SLACK_TILES_DOWN = 1;

export function createViewer(state: GameState, options: Partial<ViewerOptions> = {}): Viewer {
  const viewer: Viewer = {
    // Not a spread first: V8 would give each viewer a shape of its own.
    level: state.level,
    ...DEFAULTS,
    ...options,
    camera: { x: 0, y: 0 },
    sparks: createParticles(MOST_SPARKS),
    deathPoses: createParticles(MOST_DEATH_POSES),
    seen: new Uint8Array(0),
    seenBy: null,
    hasCompany: state.players.length > 1,
    random: seedRandom(`${state.options.seed}/effects`),
    flashTicks: 0,
    shakeTicks: 0,
    caption: { text: "", ticks: 0, ticksLeft: 0 },
    notice: { text: "", ticks: 0, ticksLeft: 0 },
    tip: { text: "", ticks: 0, ticksLeft: 0 },
    lore: { text: "", ticks: 0, ticksLeft: 0 },
    tune: { text: "", ticks: 0, ticksLeft: 0 },
    reveal: null,
    hasBag: state.night !== null,
    glows: new Map(),
    pick: null,
    move: null,
    aim: null,
  };
  enterLevel(viewer, state);
  followChoices(viewer, state);
  return viewer;
}

function enterLevel(viewer: Viewer, state: GameState): void {
  const { x, y } = subjectOf(viewer, state);
  viewer.level = state.level;
  viewer.camera.x = x;
  viewer.camera.y = y;
  viewer.sparks.count = 0;
  viewer.reveal = null;
  const { plan, floor } = state.level;
  const twist = floor?.stairs?.twist;
  if (twist) show(viewer.lore, `${sentenceOf(twist)}.\n${plan.lore}`.trim(), TWIST_TICKS + LORE_TICKS);
  else show(viewer.lore, plan.lore, LORE_TICKS);
  viewer.seen = new Uint8Array(isDark(state.level) ? state.level.tiles.length : 0);
}

/** Call it once after each `step`, with that step's events. */
export function advanceViewer(viewer: Viewer, state: GameState, events: Events): void {
  if (viewer.flashTicks > 0) viewer.flashTicks--;
  if (viewer.shakeTicks > 0) viewer.shakeTicks--;
  if (viewer.caption.ticksLeft > 0) viewer.caption.ticksLeft--;
  if (viewer.notice.ticksLeft > 0) viewer.notice.ticksLeft--;
  if (state.phase === "playing" && state.phaseTicks > 0) advanceReading(viewer, state);
  advanceParticles(viewer.sparks);
  advanceParticles(viewer.deathPoses);

  if (viewer.level !== state.level) enterLevel(viewer, state);
  viewer.hasCompany = state.players.length > 1;
  follow(viewer.camera, subjectOf(viewer, state), SLACK_TILES_DOWN);
  if (viewer.seen.length > 0 && state.tick % 4 === 0) remember(viewer, state);
  if (events.length > 0) react(viewer, state, events);
  followChoices(viewer, state);
  if (viewer.pick) advancePickView(viewer.pick, viewer.hasOwnCards);
}

function remember(viewer: Viewer, state: GameState): void {
  const torchlight = torchlightOf(state);
  if (torchlight !== viewer.seenBy) viewer.seen = withSeen(viewer.seen, torchlight);
  viewer.seenBy = torchlight;
}

/** Call it after answering a choice, too. Two on a keyboard choose in turn, and everyone is shown the stairs. */
export function followChoices(viewer: Viewer, state: GameState): void {
  if (!state.night) return;
  const atStairs = state.players.find(({ night }) => night?.choice?.kind === "stairs");
  viewer.pick = pickViewOf([atStairs, watchedPlayer(viewer, state), partnerOf(viewer, state)], viewer.pick);
}

/** The footer has two rows, so the time of a line that is crowded out does not run. */
function advanceReading(viewer: Viewer, state: GameState): void {
  const { tip, tune, lore } = viewer;
  const player = tip.ticksLeft + tune.ticksLeft + lore.ticksLeft > 0 && watchedPlayer(viewer, state);
  if (!player) return;
  const hasLore = showsLore(viewer, state);
  const hasMeter = meterOf(state, player) !== null;
  let freeRows = 2 - Number(hasMeter) - Math.sign(viewer.notice.ticksLeft) - Math.sign(viewer.caption.ticksLeft);
  if (tip.ticksLeft > 0 && freeRows-- > 0) tip.ticksLeft--;
  if (tune.ticksLeft > 0 && freeRows-- > 0) tune.ticksLeft--;
  if (hasLore && freeRows > 0) lore.ticksLeft--;
}

/** Lore never joins a tip in hiding the controls at once. */
export function showsLore({ tip, lore, loreFromTick }: Viewer, { level }: GameState): boolean {
  return lore.ticksLeft > 0 && level.ticks >= (tip.ticksLeft === 0 ? loreFromTick : TIP_TICKS);
}

function react(viewer: Viewer, state: GameState, events: Events): void {
  for (const event of events) {
    addSparks(viewer.sparks, viewer.random, event);
    addDeathPose(viewer.deathPoses, event);
    noteGlow(viewer.glows, event, state.tick);
    const news = floorNewsOf(event);
    if (news) showNotice(viewer, news);
    const isGrail = event.kind === "dig-finished" && event.subject === "grail";
    if (event.kind === "airhorn" || isGrail) viewer.flashTicks = AIRHORN_FLASH_TICKS;
    if (SHAKING.includes(event.kind)) viewer.shakeTicks = SHAKE_TICKS;
  }
}

function subjectOf(viewer: Viewer, state: GameState): Vector {
  const subject = watchedPlayer(viewer, state) ?? state.level.start;
  const partner = partnerOf(viewer, state);
  return partner ? { x: (subject.x + partner.x) / 2, y: (subject.y + partner.y) / 2 } : subject;
}

/** Whether this player may be carrying the camera up or down. */
export function isFollowing({ camera, partner }: Viewer, { y }: Player): boolean {
  return partner !== null || Math.abs(y - camera.y) > SLACK_TILES_DOWN - 0.01;
}

/** When the one who was watched has left, it is anyone who has not. */
export function watchedPlayer(viewer: Viewer, { players }: GameState): Player | undefined {
  const chosen = players[viewer.player];
  return chosen && !chosen.isAbsent ? chosen : (players.find((player) => !player.isAbsent) ?? players[0]);
}

export function partnerOf(viewer: Viewer, state: GameState): Player | undefined {
  const partner = viewer.partner === null ? undefined : state.players[viewer.partner];
  return partner?.isAbsent ? undefined : partner;
}

function show(line: TimedLine, text: string, ticks: number): void {
  line.text = text;
  line.ticks = ticks;
  line.ticksLeft = text === "" ? 0 : ticks;
}

/** Shows what the announcer says for a few seconds, in place of the line before. */
export function showCaption(viewer: Viewer, line: string): void {
  show(viewer.caption, line, CAPTION_TICKS);
}

/** Names the record of a cleared level: on its card, and under the map as the next level begins. */
export function showReveal(viewer: Viewer, reveal: Reveal): void {
  viewer.reveal = reveal;
  showFinds(viewer, `TUNE IDENTIFIED: ${describeTune(reveal.tune)}`);
}

/** Says what has gone into the notebook, under the map. */
export function showFinds(viewer: Viewer, line: string): void {
  show(viewer.tune, line, LORE_TICKS);
}

/** Shows news from outside the game for a few seconds, ahead of everything else that is said. */
export function showNotice(viewer: Viewer, line: string): void {
  show(viewer.notice, line, CAPTION_TICKS);
}

/** Shows a line that teaches, in place of the one before. An empty one takes that away. */
export function showTip(viewer: Viewer, line: string): void {
  show(viewer.tip, line, TIP_TICKS);
}

/** Shows where the two sticks point, which a player without key releases cannot feel. */
export function showSticks(viewer: Viewer, move: Direction | null, aim: Direction | null): void {
  viewer.move = move;
  viewer.aim = aim;
}

/** Whether more ticks would change the picture of a frozen world. */
export function isAnimating({ sparks, flashTicks, shakeTicks, caption, notice }: Viewer): boolean {
  return sparks.count + flashTicks + shakeTicks + caption.ticksLeft + notice.ticksLeft > 0;
}
