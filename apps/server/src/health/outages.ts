import type { StoreError } from '../store/store.ts';
import type { Log } from './log.ts';
import type { Nodes } from './nodes.ts';

/** A node that stands still for this long, this one or another, has kept its players waiting. */
const STALL_MS = 2000;

/** Knows when players last could not play, so that nobody loses on time because of it. */
export class Outages {
  readonly #log: Log;
  readonly #nodes: Pick<Nodes, 'silentMs'>;
  readonly #listeners: ((trouble: string | null) => void)[] = [];
  #trouble: string | null = null;
  #lastAt = Date.now();
  #pulsedAt = Date.now();

  constructor(log: Log, nodes: Pick<Nodes, 'silentMs'>) {
    this.#log = log;
    this.#nodes = nodes;
  }

  /**
   * The last moment of the latest outage. Starting the server ends one. It is worked out on
   * demand because, when a laptop wakes, a late pick is handled before any timer runs.
   */
  get lastAt(): number {
    const now = Date.now();
    const stalled = Math.max(now - this.#pulsedAt, this.#nodes.silentMs) >= STALL_MS;
    return stalled || this.#trouble !== null ? now : this.#lastAt;
  }

  /** How long ago another node may have died without that counting as an outage yet. */
  get doubtMs(): number {
    return Math.min(Math.ceil(this.#nodes.silentMs), STALL_MS);
  }

  /** What is wrong with the store, in words for a player. */
  get trouble(): string | null {
    return this.#trouble;
  }

  onTrouble(listener: (trouble: string | null) => void): void {
    this.#listeners.push(listener);
  }

  /** Shows that the process is running. */
  pulse(): void {
    this.#lastAt = this.lastAt;
    this.#pulsedAt = Date.now();
  }

  interrupted(): void {
    this.#lastAt = Date.now();
  }

  storeFailed(error: StoreError): void {
    if (this.#trouble !== null) return;
    // Only the message: a driver's error can carry the document that it was writing.
    const cause = error.cause instanceof Error ? error.cause.message : undefined;
    this.#log.error({ cause }, error.message);
    this.#announce(error.message);
  }

  storeRecovered(): void {
    this.#log.info('The store works again.');
    this.interrupted();
    this.#announce(null);
  }

  #announce(trouble: string | null): void {
    this.#trouble = trouble;
    for (const listener of this.#listeners) listener(trouble);
  }
}
