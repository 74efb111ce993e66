import type { Services } from '../services.ts';
import { kindOf, StoreError, type Store, type Stored } from '../store/store.ts';
import { DocumentError } from './document-error.ts';

const INTERVAL_MS = 200;
const BATCH = 256;
/** How long a document that this node cannot handle is left for a newer node to sweep. */
const COURTESY_MS = 2000;
/** If none did, how long it is then kept out of the way of the others. */
const POSTPONEMENT_MS = 60_000;

/** Applies whatever has come due in one document. False when the document cannot be read. */
export type Sweep = (services: Services, id: string) => Promise<boolean>;

type Sweeps = Readonly<Record<string, Sweep>>;

/** Every node sweeps; a version check turns the slower node's commit into nothing. */
export function startSweeper(services: Services, sweeps: Sweeps): () => Promise<void> {
  const { store, outages, log } = services;
  let sweeping: Promise<void> | null = null;
  let stopped = false;

  async function sweepAll(): Promise<void> {
    let more = true;
    while (more && !stopped) {
      const due = await store.due(Date.now() - outages.doubtMs, BATCH);
      const cleared = await Promise.all(due.map((key) => sweepOne(services, sweeps, key)));
      more = due.length === BATCH && cleared.includes(true);
    }
  }

  function report(error: unknown): void {
    if (error instanceof StoreError) outages.storeFailed(error);
    else log.error({ err: error }, 'The sweep for deadlines failed.');
  }

  const timer = setInterval(() => {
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

/** False when the document is still due. */
async function sweepOne(services: Services, sweeps: Sweeps, key: string): Promise<boolean> {
  const { store, log } = services;
  const kind = kindOf(key);
  const sweep = sweeps[kind];
  if (!sweep) return leaveToNewerNode(store, key);

  try {
    if (await sweep(services, key.slice(kind.length + 1))) return true;
  } catch (error) {
    if (error instanceof StoreError) throw error;
    if (error instanceof DocumentError) return leaveToNewerNode(store, key);
    log.error({ err: error, document: key }, 'A deadline failed; its document is set aside.');
  }
  return setAside(store, key);
}

async function leaveToNewerNode(store: Store, id: string): Promise<boolean> {
  const stored = await store.load(id);
  if (!stored || stored.dueAt === null || stored.dueAt > Date.now() - COURTESY_MS) return false;
  return reschedule(store, id, stored, Date.now() + POSTPONEMENT_MS);
}

/** The document stays as it is for the operator to look at, and no longer comes due. */
async function setAside(store: Store, id: string): Promise<boolean> {
  const stored = await store.load(id);
  return !stored || reschedule(store, id, stored, null);
}

function reschedule(
  store: Store,
  id: string,
  { version, state }: Stored,
  dueAt: number | null,
): Promise<boolean> {
  return store.commit([{ id, expectedVersion: version, state, dueAt }]);
}
