import { type Direction, directionOf, STEPS } from "#engine/direction.ts";
import { cellAt, isSolid, OUTSIDE, type Point, tileCentre } from "#engine/grid.ts";
import type { MoveStick } from "#input/move-stick.ts";
import type { Level, Player } from "../rules/state.ts";
import { isOnExit } from "../rules/tile-map.ts";
import { hasJustPushed } from "../rules/tiles/flight-case.ts";
import { hasJustRidden } from "../rules/tiles/lift.ts";
import { isRope } from "../rules/tiles/rope.ts";
import { givesWay, isHazard, isRunningIntoBeam, wayOffLaser } from "./maze-assist.ts";

/** More than half of the fastest player's stride, or they would step back and forth over a waypoint. */
const NEAR_ENOUGH_TILES = 0.06;
/** A finger takes a moment to get from one key to the next. */
const RUN_LINGERS_MS = 250;

/** What move assist needs of a stick. One that never times out or steps has no need to be told the last two. */
export type Stick = Pick<MoveStick, "read" | "stop" | "rest" | "isStepping"> &
  Partial<Pick<MoveStick, "postpone" | "stepTaken">>;

/** A tile that the player is being walked to, and why. */
interface Waypoint extends Readonly<Point> {
  readonly purpose: "turn" | "step" | "rest";
}

function toward(from: Readonly<Point>, to: Readonly<Point>): Direction | null {
  const beyondReach = (offset: number): number => (Math.abs(offset) > NEAR_ENOUGH_TILES ? offset : 0);
  return directionOf(beyondReach(to.x - from.x), beyondReach(to.y - from.y));
}

/**
 * The fine work that a player cannot do without key releases: whole steps, turns into gaps, a halt on the booth or
 * short of a laser, one push of a case.
 */
export class MoveAssist {
  readonly #stick: Stick;
  #waypoint: Waypoint | null = null;
  #hasNewOrder = false;
  #wanted: Direction | null = null;
  #wasOnBooth = false;
  #lastCell = OUTSIDE;
  #run: Heading | null = null;
  #ranAtMs = 0;
  /** The move asked for on the last tick, if there was one, and where the player was. */
  #lastMove: Direction | null = null;
  readonly #lastPlace: Point = { x: 0.5, y: 0.5 };

  constructor(stick: Stick) {
    this.#stick = stick;
  }

  noteOrder(): void {
    this.#hasNewOrder = true;
  }

  halt(): void {
    this.#stick.stop();
    this.#waypoint = null;
    this.#run = null;
  }

  /** Call once a tick. */
  read(level: Level, player: Player, nowMs: number): Direction | null {
    this.#heedMaze(level, player, nowMs);
    const wanted = this.#stick.read(nowMs);
    this.#dropStaleWaypoint(wanted);
    if (nowMs - this.#ranAtMs > RUN_LINGERS_MS) this.#run = null;
    if (wanted !== null) this.#plan(level, player, wanted);
    const direction = this.#follow(player, nowMs) ?? this.#takeStep(player, nowMs);
    this.#hasNewOrder = false;
    this.#wasOnBooth = isOnExit(level, player);
    this.#noteMove(direction, player, nowMs);
    return direction;
  }

  /** Deals with what the last tick's move has led to. */
  #heedMaze(level: Level, player: Player, nowMs: number): void {
    const cell = cellAt(level.grid, player.x, player.y);
    const isNewCell = cell !== this.#lastCell;
    this.#lastCell = cell;
    const direction = this.#lastMove;
    if (!direction) return;
    if (hasJustRidden(level, player) || (isNewCell && isRunningIntoBeam(level, player, direction))) {
      this.#stick.rest();
      this.#restAt(player);
    } else if (hasJustPushed(level, player, direction)) {
      // A tap is one push. A key that is really held goes on with its next repeat.
      this.#stick.stop();
      this.#restAt({ x: player.x + STEPS[direction].x, y: player.y + STEPS[direction].y });
    } else if (this.#waypoint === null && this.#stick.read(nowMs) === null) {
      const clear = wayOffLaser(level, player, direction);
      if (clear) this.#restAt(clear);
    }
  }

  #restAt(place: Readonly<Point>): void {
    this.#waypoint = { ...tileCentre(place), purpose: "rest" };
  }

  #noteMove(direction: Direction | null, player: Player, nowMs: number): void {
    this.#lastMove = direction;
    if (direction === null) return;
    this.#lastPlace.x = player.x;
    this.#lastPlace.y = player.y;
    if (direction !== this.#run?.direction) this.#run = { direction, from: { x: player.x, y: player.y } };
    this.#ranAtMs = nowMs;
  }

  #dropStaleWaypoint(wanted: Direction | null): void {
    const purpose = this.#waypoint?.purpose;
    const hasChanged = purpose === "rest" ? wanted !== null : wanted !== this.#wanted;
    if (hasChanged || (purpose === "step" && !this.#stick.isStepping)) this.#waypoint = null;
    this.#wanted = wanted;
  }

  #plan(level: Level, player: Player, wanted: Direction): void {
    if (!this.#wasOnBooth && isOnExit(level, player)) {
      this.#stick.rest();
      this.#restAt(player);
    } else if (this.#hasNewOrder && this.#waypoint === null) {
      const opening = openingFor(level, player, wanted, this.#run);
      this.#waypoint = opening && { ...opening, purpose: "turn" };
    }
  }

  /** The way to the waypoint, or null once there is none: it is reached, or something is in the way. */
  #follow(player: Player, nowMs: number): Direction | null {
    const waypoint = this.#waypoint;
    if (waypoint === null) return null;
    if (waypoint.purpose === "turn") this.#stick.postpone?.(nowMs);
    const direction = toward(player, waypoint);
    if (direction !== null && !this.#isStuck(player, direction)) return direction;
    if (waypoint.purpose === "step") this.#stick.stepTaken?.();
    this.#waypoint = null;
    return null;
  }

  #isStuck(player: Player, direction: Direction): boolean {
    return this.#lastMove === direction && this.#lastPlace.x === player.x && this.#lastPlace.y === player.y;
  }

  #takeStep(player: Player, nowMs: number): Direction | null {
    const wanted = this.#stick.read(nowMs);
    if (wanted === null || !this.#stick.isStepping) return wanted;
    const { x, y } = tileCentre(player);
    this.#waypoint = { x: x + STEPS[wanted].x, y: y + STEPS[wanted].y, purpose: "step" };
    return wanted;
  }
}

/** How early a turn may be asked for. */
const TILES_AHEAD = 4;
/** How near the booth must be for a turn to be meant for it. */
const BOOTH_TILES = 5;

/** The way that a player is going, and where they began to. */
interface Heading {
  readonly direction: Direction;
  readonly from: Readonly<Point>;
}

/** The lanes that a turn could be taken in, numbered sideways from the player's own. */
interface Lanes {
  /** The centre of the tile this far along a lane; at 0 it is level with the player. */
  at(lane: number, depth: number): Point;
  isFree(lane: number, depth: number): boolean;
  isBooth(lane: number, depth: number): boolean;
}

function lanesOf(level: Level, player: Player, turn: Direction): Lanes {
  const out = STEPS[turn];
  const here = tileCentre(player);
  const at = (lane: number, depth: number): Point => ({
    x: here.x + Math.abs(out.y) * lane + out.x * depth,
    y: here.y + Math.abs(out.x) * lane + out.y * depth,
  });
  return {
    at,
    isFree(lane: number, depth: number): boolean {
      const { x, y } = at(lane, depth);
      if (depth === 0 && lane !== 0 && isHazard(level, { x, y })) return false;
      if (depth === 1 && lane === 0 && givesWay(level, { x, y })) return true;
      return !isSolid(level.grid, x, y) || (player.lanyards > 0 && isRope(level, cellAt(level.grid, x, y)));
    },
    isBooth: (lane, depth) => isOnExit(level, at(lane, depth)),
  };
}

function isOpen(lanes: Lanes, lane: number): boolean {
  return lanes.isFree(lane, 0) && lanes.isFree(lane, 1);
}

function isGapBeside(lanes: Lanes, side: number): boolean {
  return isOpen(lanes, side) && !isOpen(lanes, 2 * side);
}

function leadsToBooth(lanes: Lanes, lane: number): boolean {
  for (let depth = 1; depth <= BOOTH_TILES && lanes.isFree(lane, depth - 1); depth++) {
    if (lanes.isBooth(lane, depth)) return true;
  }
  return false;
}

function laneFromRest(lanes: Lanes): number {
  return isOpen(lanes, 0) ? 0 : Number(isGapBeside(lanes, 1)) - Number(isGapBeside(lanes, -1));
}

function laneOnTheRun(lanes: Lanes, forward: number, mayGoBack: boolean): number {
  const boothLane = (mayGoBack ? [0, forward, -forward] : [0, forward]).find((lane) => leadsToBooth(lanes, lane));
  if (boothLane !== undefined) return boothLane;
  if (isOpen(lanes, 0)) return 0;
  if (mayGoBack && !isOpen(lanes, forward) && isGapBeside(lanes, -forward)) return -forward;
  for (let tiles = 1; tiles <= TILES_AHEAD && lanes.isFree(tiles * forward, 0); tiles++) {
    if (isOpen(lanes, tiles * forward)) return tiles * forward;
  }
  return 0;
}

/**
 * Where a turn was meant to be taken, if not here: at the next opening along the run, or in the lane of a gap or
 * the booth that the player has missed by a tile.
 */
function openingFor(level: Level, player: Player, turn: Direction, run: Heading | null): Point | null {
  const out = STEPS[turn];
  if (out.x !== 0 && out.y !== 0) return null;
  const lanes = lanesOf(level, player, turn);
  const axis = out.x === 0 ? "x" : "y";
  const forward = run === null ? 0 : STEPS[run.direction][axis];
  // The lane that a run began in was left on purpose, not missed.
  const mayGoBack = run !== null && Math.abs(Math.floor(player[axis]) - Math.floor(run.from[axis])) > 1;
  const lane = forward === 0 ? laneFromRest(lanes) : laneOnTheRun(lanes, forward, mayGoBack);
  return lane === 0 ? null : lanes.at(lane, 0);
}
