import { errorCode } from '../start-error.ts';
import { Listeners } from './listeners.ts';
import { createLocalBus } from './local-bus.ts';
import { openDatabaseFile, type DatabaseFile } from './sqlite-file.ts';
import { prepareTables, type Tables } from './sqlite-tables.ts';
import {
  StoreError,
  type Backend,
  type Stop,
  type Store,
  type Stored,
  type Write,
} from './store.ts';

/** Under load, the commits of this many milliseconds share one sync to disk. */
const COMMIT_WINDOW_MS = 2;

type Waiting = {
  readonly writes: readonly Write[];
  readonly resolve: (applied: boolean) => void;
  readonly reject: (error: StoreError) => void;
};

/** Throws a `StartError` when the folder cannot be used. */
export function openSqlite(folder: string): Backend {
  return { store: new SqliteStore(openDatabaseFile(folder)), bus: createLocalBus() };
}

class SqliteStore implements Store {
  readonly #file: DatabaseFile;
  readonly #tables: Tables;
  readonly #watchers = new Listeners<Stored | null>();
  #waiting: Waiting[] = [];
  #flushedAt = -Infinity;
  #closed = false;

  constructor(file: DatabaseFile) {
    this.#file = file;
    this.#tables = prepareTables(file.database);
  }

  async load(id: string): Promise<Stored | null> {
    return this.#use((tables) => tables.load(id));
  }

  async due(now: number, limit: number): Promise<string[]> {
    return this.#use((tables) => tables.due(now, limit));
  }

  async history(id: string, from: number, count: number): Promise<string[]> {
    return this.#use((tables) => tables.history(id, from, count));
  }

  async count(kind: string): Promise<number> {
    return this.#use((tables) => tables.count(kind));
  }

  async watch(id: string, listener: (latest: Stored | null) => void): Promise<Stop> {
    return this.#watchers.add(id, listener);
  }

  commit(writes: readonly Write[]): Promise<boolean> {
    if (this.#waiting.length === 0) {
      const wait = this.#flushedAt + COMMIT_WINDOW_MS - performance.now();
      if (wait >= 1) setTimeout(() => this.#flush(), wait);
      else setImmediate(() => this.#flush());
    }
    return new Promise((resolve, reject) => this.#waiting.push({ writes, resolve, reject }));
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#flush();
    this.#closed = true;
    this.#file.close();
  }

  #flush(): void {
    const batch = this.#waiting;
    if (batch.length === 0) return;
    this.#waiting = [];
    this.#flushedAt = performance.now();
    try {
      const results = this.#use((tables) => tables.commitAll(batch.map(({ writes }) => writes)));
      batch.forEach(({ resolve }, index) => resolve(results[index] === true));
      // After the committers have run, so that they know these versions and need not parse them.
      setImmediate(() => this.#report(batch.filter((_, index) => results[index])));
    } catch (error) {
      for (const { reject } of batch) reject(asStoreError(error));
    }
  }

  #report(committed: readonly Waiting[]): void {
    for (const { writes } of committed) {
      for (const { id, expectedVersion, state, dueAt } of writes) {
        this.#watchers.tell(
          id,
          state === null ? null : { version: expectedVersion + 1, state, dueAt },
        );
      }
    }
  }

  #use<Result>(work: (tables: Tables) => Result): Result {
    if (this.#closed) throw new StoreError('The server is restarting.');
    try {
      return work(this.#tables);
    } catch (error) {
      throw asStoreError(error);
    }
  }
}

function asStoreError(cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause;
  const full = errorCode(cause) === 'SQLITE_FULL';
  return new StoreError(full ? 'The server’s disk is full.' : 'The server cannot use its disk.', {
    cause,
  });
}
