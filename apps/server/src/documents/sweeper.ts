import type { Services } from '../services.ts';
import { kindOf, StoreError } from '../store/store.ts';

const INTERVAL_MS = 200;
const BATCH = 256;
/** A tick this late means that the process was not running. */
const STALL_MS = 5000;

/** Applies whatever has come due in one document. False when the document cannot be read. */
export type Sweep = (services: Services, id: string) => Promise<boolean>;

/** Every node sweeps; a version check turns the slower node's commit into nothing. */
export function startSweeper(
  services: Services,
  sweeps: Readonly<Record<string, Sweep>>,
): () => Promise<void> {
  const { store, outages, log } = services;
  let sweeping: Promise<void> | null = null;
  let tickedAt = Date.now();
  let stopped = false;

  async function sweepOne(key: string): Promise<void> {
    const kind = kindOf(key);
    try {
      if (await sweeps[kind]?.(services, key.slice(kind.length + 1))) return;
    } catch (error) {
      if (error instanceof StoreError) throw error;
      log.error({ err: error, document: key }, 'A deadline failed; its document is set aside.');
    }
    await setAside(key);
  }

  /** The document stays as it is for the operator to look at, and no longer comes due. */
  async function setAside(id: string): Promise<void> {
    const stored = await store.load(id);
    if (!stored) return;
    await store.commit([{ id, expectedVersion: stored.version, state: stored.state, dueAt: null }]);
  }

  async function sweepAll(): Promise<void> {
    let due: string[];
    do {
      due = await store.due(Date.now(), BATCH);
      await Promise.all(due.map(sweepOne));
    } while (due.length === BATCH && !stopped);
  }

  function report(error: unknown): void {
    if (error instanceof StoreError) outages.storeFailed(error);
    else log.error({ err: error }, 'The sweep for deadlines failed.');
  }

  const timer = setInterval(() => {
    if (Date.now() - tickedAt > STALL_MS) outages.stalled();
    tickedAt = Date.now();
    sweeping ??= sweepAll()
      .catch(report)
      .finally(() => (sweeping = null));
  }, INTERVAL_MS);

  return async () => {
    stopped = true;
    clearInterval(timer);
    await sweeping;
  };
}
