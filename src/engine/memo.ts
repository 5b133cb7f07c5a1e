/** Work that is done again only when the facts that it depends on have changed. */
export class Memo<Value = void> {
  /** Written over, so that it stays beside the memo in memory. */
  #facts: unknown[] | null = null;
  #value: Value | undefined;

  /** `facts` must list all that `work` reads and that can change. They are compared by identity. */
  of(facts: readonly unknown[], work: () => Value): Value {
    if (!this.#knows(facts)) {
      this.#value = work();
      if (this.#facts?.length !== facts.length) this.#facts = new Array(facts.length).fill(null);
      for (let index = 0; index < facts.length; index++) this.#facts[index] = facts[index];
    }
    return this.#value as Value;
  }

  #knows(facts: readonly unknown[]): boolean {
    const known = this.#facts;
    if (known?.length !== facts.length) return false;
    for (let index = 0; index < facts.length; index++) if (known[index] !== facts[index]) return false;
    return true;
  }
}

/** The memo that goes with one thing, for as long as that lives. */
export function memoFor<Owner extends object, Value>(memos: WeakMap<Owner, Memo<Value>>, owner: Owner): Memo<Value> {
  let memo = memos.get(owner);
  if (!memo) {
    memo = new Memo();
    memos.set(owner, memo);
  }
  return memo;
}
