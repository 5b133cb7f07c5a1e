import type { Point } from "./grid.ts";
/** Stands for the player of an event that is nobody's doing. */
export const NOBODY = -1;

/** Something that happened during a tick. The record is reused: copy what you keep. */
export interface GameEvent<Kind extends string> {
  kind: Kind;
  /** The index of the player who did it or suffered it, or `NOBODY`. */
  player: number;
  x: number;
  y: number;
  /** How much: damage, points, tiles. Each kind says what it means by it. */
  amount: number;
  /** The id of the kind of thing that it happened to, or empty. */
  subject: string;
}

/** The events of one tick, in order. It allocates only when a tick is busier than any before it. */
export class EventBuffer<Kind extends string> implements Iterable<Readonly<GameEvent<Kind>>> {
  readonly #records: GameEvent<Kind>[] = [];
  #length = 0;

  get length(): number {
    return this.#length;
  }

  clear(): void {
    this.#length = 0;
  }

  emit(kind: Kind, player: number = NOBODY, x = 0, y = 0, amount = 0, subject = ""): void {
    const record = this.#records[this.#length++];
    if (record === undefined) {
      this.#records.push({ kind, player, x, y, amount, subject });
      return;
    }
    record.kind = kind;
    record.player = player;
    record.x = x;
    record.y = y;
    record.amount = amount;
    record.subject = subject;
  }

  /** For the events that come all the time: a fraction that is passed to a function is allocated, and a place is not. */
  emitAt(kind: Kind, player: number, place: Readonly<Point>, amount = 0, subject = ""): void {
    this.emit(kind, player, 0, 0, amount, subject);
    const record = this.#records[this.#length - 1];
    if (!record) return;
    record.x = place.x;
    record.y = place.y;
  }

  /** The first event of this kind and, if one is given, this subject. */
  find(kind: Kind, subject?: string): Readonly<GameEvent<Kind>> | undefined {
    for (let index = 0; index < this.#length; index++) {
      const record = this.#records[index];
      if (record?.kind === kind && (subject === undefined || record.subject === subject)) return record;
    }
    return undefined;
  }

  some(test: (event: Readonly<GameEvent<Kind>>) => boolean): boolean {
    for (let index = 0; index < this.#length; index++) {
      const record = this.#records[index];
      if (record && test(record)) return true;
    }
    return false;
  }

  has(kind: Kind): boolean {
    return this.find(kind) !== undefined;
  }

  /** Not a generator, which would cost a tick more than most of its readers do. */
  [Symbol.iterator](): Iterator<Readonly<GameEvent<Kind>>> {
    return this.#records.slice(0, this.#length).values();
  }
}
