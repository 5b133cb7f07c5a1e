import { EventBuffer } from "#engine/events.ts";
import type { Loop, Ticker } from "./loop.ts";

/** The pure heart of a real-time cabinet. */
export interface Rules<State, Controls, Kind extends string, Command = never> {
  /** The controls of a player whom nobody is steering. */
  readonly noInput: Readonly<Controls>;
  /** Runs one tick: changes the state in place, and refills `events`. */
  step(state: State, controls: readonly Readonly<Controls>[], events: EventBuffer<Kind>): void;
  /** On a crowded server a tick that no frame shows may wait and run with the next. Its sounds wait with it. */
  readonly pairsTicks?: boolean;
  /** The rare changes that are not a player's controls, such as joining. */
  apply?(state: State, command: Command): void;
}

/** With the options that a run began with, these are the whole of it. Each holds from after so many ticks. */
export type LogEntry<Controls, Command> =
  | { readonly tick: number; readonly player: number; readonly controls: Controls }
  | { readonly tick: number; readonly command: Command };

/** A person's keys, or an autopilot. */
export type Pilot<State, Controls> = (state: State, player: number, nowMs: number) => Readonly<Controls>;

export interface Watcher<Kind extends string> {
  /** Called after every tick, in the order of arrival. */
  react(events: EventBuffer<Kind>): void;
  /** No tick will come until it is run again. */
  halted?(): void;
  /** The game threw, and has stopped. */
  fail?(error: unknown): void;
}

/** One game running in real time, for any number of pilots and watchers. Its state changes only by ticks and commands. */
export class Simulation<State, Controls, Kind extends string, Command = never> implements Ticker {
  readonly state: State;
  readonly #loop: Loop;
  readonly #rules: Rules<State, Controls, Kind, Command>;
  readonly #events = new EventBuffer<Kind>();
  readonly #pilots: (Pilot<State, Controls> | null)[] = [];
  readonly #controls: Readonly<Controls>[] = [];
  readonly #watchers = new Set<Watcher<Kind>>();
  /** Each player's controls as they were last logged, in JSON. */
  readonly #logged: string[] = [];
  #log: LogEntry<Controls, Command>[] | null = null;
  #ticks = 0;
  /** When the tick that is waiting fell due. */
  #waitingSinceMs: number | null = null;
  #isHurried = false;
  #isHalted = false;

  constructor(loop: Loop, rules: Rules<State, Controls, Kind, Command>, state: State) {
    this.state = state;
    this.#loop = loop;
    this.#rules = rules;
  }

  setPilot(player: number, pilot: Pilot<State, Controls> | null): void {
    this.#pilots[player] = pilot;
  }

  /** Returns the function that stops watching. */
  watch(watcher: Watcher<Kind>): () => void {
    this.#watchers.add(watcher);
    return (): void => void this.#watchers.delete(watcher);
  }

  command(command: Command): void {
    this.#log?.push({ tick: this.#ticks, command });
    this.#rules.apply?.(this.state, command);
  }

  /** Starts the input log, which grows as the run goes on. Call it before the first tick. */
  record(): readonly LogEntry<Controls, Command>[] {
    this.#log ??= [];
    return this.#log;
  }

  run(): void {
    this.#isHalted = false;
    this.#loop.start(this);
  }

  halt(): void {
    this.#isHalted = true;
    this.#loop.stop(this);
    for (const watcher of this.#watchers) watcher.halted?.();
  }

  /** Call before a pilot is given a new order. A tick that is waiting goes by the old one, and the next does not wait. */
  hurry(): void {
    if (this.#waitingSinceMs !== null && !this.#isHurried) this.#readControls(this.#waitingSinceMs);
    this.#isHurried = true;
  }

  tick(nowMs: number, mayWait = false): void {
    if (this.#waitingSinceMs !== null) {
      this.hurry();
      this.#waitingSinceMs = null;
      this.#step();
      if (this.#isHalted) return;
    }
    if (mayWait && this.#rules.pairsTicks && !this.#isHurried) this.#waitingSinceMs = nowMs;
    else {
      this.#isHurried = false;
      this.#readControls(nowMs);
      this.#step();
    }
  }

  fail(error: unknown): void {
    for (const watcher of this.#watchers) watcher.fail?.(error);
  }

  #readControls(nowMs: number): void {
    for (let player = 0; player < this.#pilots.length; player++) {
      this.#controls[player] = this.#pilots[player]?.(this.state, player, nowMs) ?? this.#rules.noInput;
    }
  }

  #step(): void {
    if (this.#log) this.#logChanges(this.#log);
    this.#ticks++;
    this.#rules.step(this.state, this.#controls, this.#events);
    for (const watcher of this.#watchers) watcher.react(this.#events);
  }

  #logChanges(log: LogEntry<Controls, Command>[]): void {
    for (const [player, controls] of this.#controls.entries()) {
      const json = JSON.stringify(controls);
      if (json !== this.#logged[player]) log.push({ tick: this.#ticks, player, controls: JSON.parse(json) });
      this.#logged[player] = json;
    }
  }
}
