import { StoreError } from '../health/faults.ts';
import type { Outages } from '../health/outages.ts';
import type { Backend, Store } from './store.ts';

const INTERVAL_MS = 250;
const CHANNEL = 'outages';

const PROBE_ID = 'probe:store';
/** Larger than a usual commit, so that a disk with a few bytes free does not pass. */
const PROBE_STATE = ' '.repeat(32_768);

/** Keeps `outages` informed: of this process, of other nodes' trouble, and of the store's return. */
export async function startWatchdog(
  outages: Outages,
  { store, bus }: Backend,
): Promise<() => Promise<void>> {
  await bus.subscribe(CHANNEL, () => outages.interrupted());
  let probing: Promise<void> | null = null;

  async function probe(): Promise<void> {
    if (await takesWrites(store)) outages.storeRecovered();
    probing = null;
  }

  const timer = setInterval(() => {
    outages.pulse();
    if (outages.trouble === null) return;
    bus.publish(CHANNEL, outages.trouble);
    probing ??= probe();
  }, INTERVAL_MS);

  return async () => {
    clearInterval(timer);
    await probing;
  };
}

/** A full store can still be read, so only a write shows that it is back. */
async function takesWrites(store: Store): Promise<boolean> {
  const write = (expectedVersion: number, state: string | null): Promise<boolean> =>
    store.commit([{ id: PROBE_ID, expectedVersion, state, dueAt: null }]);
  try {
    const version = (await store.load(PROBE_ID))?.version ?? 0;
    if (!(await write(version, PROBE_STATE))) return false;
    await write(version + 1, null);
    return true;
  } catch (error) {
    if (error instanceof StoreError) return false;
    throw error;
  }
}
