import type { HistoryEntry, Store, Write } from '../store/store.ts';
import { ABSENT, type Collection, type Snapshot } from './collection.ts';
import { encode } from './kind.ts';

/** One document as a transaction sees and changes it. */
export class Draft<State> {
  readonly id: string;
  readonly opened: Snapshot<State>;
  readonly #collection: Collection<State>;
  readonly #append: HistoryEntry[] = [];
  #next: Snapshot<State>;

  constructor(collection: Collection<State>, id: string, opened: Snapshot<State>) {
    this.id = id;
    this.opened = opened;
    this.#collection = collection;
    this.#next = opened;
  }

  get state(): State | null {
    return this.#next.state;
  }

  /** True also for a document that cannot be read. Its history would outlive a new one made over it. */
  get taken(): boolean {
    return this.#next.version > 0;
  }

  set(state: State): void {
    const dueAt = this.#collection.kind.dueAt(state);
    if (state === this.#next.state && dueAt === this.#next.dueAt) return;
    this.#next = { version: this.opened.version + 1, state, dueAt };
  }

  delete(): void {
    this.#next = ABSENT;
  }

  append(index: number, entry: unknown): void {
    this.#append.push({ index, entry: JSON.stringify(entry) });
  }

  toWrite(): Write | null {
    if (this.#next === this.opened) return null;
    const { state, dueAt } = this.#next;
    return {
      id: this.#collection.keyOf(this.id),
      expectedVersion: this.opened.version,
      state: state === null ? null : encode(this.#collection.kind, state),
      dueAt,
      append: this.#append,
    };
  }

  committed(): void {
    if (this.#next !== this.opened) this.#collection.committed(this.id, this.#next);
  }
}

/** One attempt at a change to any number of documents. It opens each of them once. */
export class Transaction {
  readonly #trustCache: boolean;
  readonly #drafts: Pick<Draft<unknown>, 'toWrite' | 'committed'>[] = [];
  #usedCache = false;

  constructor(trustCache: boolean) {
    this.#trustCache = trustCache;
  }

  async open<State>(collection: Collection<State>, id: string): Promise<Draft<State>> {
    const cached = this.#trustCache ? collection.cached(id) : null;
    if (cached) this.#usedCache = true;
    return this.#add(new Draft(collection, id, cached ?? (await collection.load(id))));
  }

  /** A document that is taken not to exist. If it does, the attempt fails as a conflict. */
  create<State>(collection: Collection<State>, id: string): Draft<State> {
    return this.#add(new Draft<State>(collection, id, ABSENT));
  }

  /** False when the attempt must be made again on fresh documents. */
  async commit(store: Store): Promise<boolean> {
    const writes = this.#drafts.map((draft) => draft.toWrite()).filter((write) => write !== null);
    // With nothing to write, no version check would catch a refusal that came from a stale cache.
    if (writes.length === 0) return !this.#usedCache;
    if (!(await store.commit(writes))) return false;

    for (const draft of this.#drafts) draft.committed();
    return true;
  }

  #add<State>(draft: Draft<State>): Draft<State> {
    this.#drafts.push(draft);
    return draft;
  }
}
