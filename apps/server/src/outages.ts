import type { Log } from './log.ts';
import type { StoreError } from './store/store.ts';

/** Failures closer together than this are one outage, and are logged once. */
const QUIET_MS = 5000;

/** Remembers when players last could not play, so that nobody loses on time because of it. */
export class Outages {
  readonly #log: Log;
  #lastAt = Date.now();
  #failedAt = -Infinity;

  constructor(log: Log) {
    this.#log = log;
  }

  /** The last moment of the latest outage. Starting the server ends one. */
  get lastAt(): number {
    return this.#lastAt;
  }

  storeFailed(error: StoreError): void {
    const now = Date.now();
    // Only the message: a driver's error can carry the document that it was writing.
    const cause = error.cause instanceof Error ? error.cause.message : undefined;
    if (now - this.#failedAt > QUIET_MS) this.#log.error({ cause }, error.message);
    this.#failedAt = now;
    this.#lastAt = now;
  }

  /** The process stood still, as it does on a sleeping laptop. */
  stalled(): void {
    this.#lastAt = Date.now();
  }
}
