import type { Log } from '../health/log.ts';
import { StoreError, type Stop, type Store, type Stored } from '../store/store.ts';
import { DocumentError } from './document-error.ts';
import { decode, type Kind } from './kind.ts';

/** A document at one version. A null state above version 0 is a document that cannot be read. */
export type Snapshot<State> = {
  readonly version: number;
  readonly state: State | null;
  readonly dueAt: number | null;
};

export const ABSENT: Snapshot<never> = { version: 0, state: null, dueAt: null };

export type Follower<State> = { changed(snapshot: Snapshot<State>): void };

type Followed<State> = { snapshot: Snapshot<State> | null; readonly follower: Follower<State> };

/** The documents of one kind. Those that somebody follows are kept in memory, and kept current. */
export class Collection<State> {
  readonly kind: Kind<State>;
  readonly #store: Store;
  readonly #log: Log;
  readonly #followed = new Map<string, Followed<State>>();

  constructor(kind: Kind<State>, store: Store, log: Log) {
    this.kind = kind;
    this.#store = store;
    this.#log = log;
  }

  keyOf(id: string): string {
    return `${this.kind.name}:${id}`;
  }

  /** May lag behind another node's commit. */
  cached(id: string): Snapshot<State> | null {
    return this.#followed.get(id)?.snapshot ?? null;
  }

  async load(id: string): Promise<Snapshot<State>> {
    const followed = this.#followed.get(id);
    const before = followed?.snapshot;
    const stored = await this.#store.load(this.keyOf(id));

    const known = followed?.snapshot;
    const version = stored?.version ?? 0;
    const overtaken = known !== before && known && known.version > version;
    if (known && (known.version === version || overtaken)) return known;

    const snapshot = this.#decode(id, stored);
    if (followed) replace(followed, snapshot);
    return snapshot;
  }

  /** Tells the follower the present snapshot, and each later one. A document has one follower. */
  async follow(id: string, follower: Follower<State>): Promise<Stop> {
    // Watching comes before reading, so that no commit can fall between the two.
    const unwatch = await this.#store.watch(this.keyOf(id), (latest) => {
      this.#reported(id, latest).catch((error: unknown) => this.#reportFailed(id, error));
    });
    this.#followed.set(id, { snapshot: null, follower });
    const stop = (): void => {
      this.#followed.delete(id);
      unwatch();
    };

    try {
      await this.load(id);
      return stop;
    } catch (error) {
      stop();
      throw error;
    }
  }

  /** Takes in what this node has just committed. */
  committed(id: string, snapshot: Snapshot<State>): void {
    const followed = this.#followed.get(id);
    if (!followed) return;
    const isNews = snapshot === ABSENT || snapshot.version > (followed.snapshot?.version ?? 0);
    if (isNews) replace(followed, snapshot);
  }

  async #reported(id: string, latest: Stored | null): Promise<void> {
    if (!latest) await this.load(id);
    else if (latest.version > (this.cached(id)?.version ?? 0)) {
      this.committed(id, this.#decode(id, latest));
    }
  }

  #reportFailed(id: string, error: unknown): void {
    // When the store is back, it asks every watcher to load again. A document in a newer
    // format keeps its last readable view until this node is replaced.
    if (error instanceof StoreError || error instanceof DocumentError) return;
    this.#log.error({ err: error, document: this.keyOf(id) }, 'A change could not be passed on.');
  }

  #decode(id: string, stored: Stored | null): Snapshot<State> {
    if (!stored) return ABSENT;
    const state = decode(this.kind, stored.state);
    if (state === null) {
      this.#log.error({ document: this.keyOf(id) }, 'A document cannot be read and is set aside.');
    }
    return { version: stored.version, state, dueAt: stored.dueAt };
  }
}

function replace<State>(followed: Followed<State>, snapshot: Snapshot<State>): void {
  if (followed.snapshot === snapshot) return;
  followed.snapshot = snapshot;
  followed.follower.changed(snapshot);
}
