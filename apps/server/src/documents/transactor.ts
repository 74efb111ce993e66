import { StoreError, type Store } from '../store/store.ts';
import { DocumentError } from './document-error.ts';
import { Transaction } from './transaction.ts';

const MAX_ATTEMPTS = 100;

type Work<Result> = (transaction: Transaction) => Promise<Result>;

/** The only way to change a document. */
export class Transactor {
  readonly #store: Store;
  readonly #lastInQueue = new Map<string, Promise<unknown>>();

  constructor(store: Store) {
    this.#store = store;
  }

  /**
   * Runs `work` and commits what it changed, running it again after a conflict.
   * Work in one queue takes turns: that spares conflicts, but correctness does not rest on it.
   */
  async run<Result>(queue: string, work: Work<Result>): Promise<Result> {
    const attempt = (): Promise<Result> => this.#attempt(work);
    const turn = this.#lastInQueue.get(queue)?.then(attempt, failFast(attempt)) ?? attempt();
    this.#lastInQueue.set(queue, turn);
    try {
      return await turn;
    } finally {
      if (this.#lastInQueue.get(queue) === turn) this.#lastInQueue.delete(queue);
    }
  }

  async #attempt<Result>(work: Work<Result>): Promise<Result> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const transaction = new Transaction(attempt === 0);
      const result = await work(transaction);
      if (await transaction.commit(this.#store)) return result;
    }
    throw new DocumentError('Too much is happening here at once.');
  }
}

/** When the store has just failed, those in line hear so at once and do not each wait to find out. */
function failFast<Result>(attempt: () => Promise<Result>): (error: unknown) => Promise<Result> {
  return (error) => (error instanceof StoreError ? Promise.reject(error) : attempt());
}
