import type { Sweep } from '../documents/sweeper.ts';
import type { Draft } from '../documents/transaction.ts';
import type { Search, Seeker } from './document.ts';

/** How many of a token's searches a late retry can still find. */
const REMEMBERED_SEARCHES = 16;

export function searchOf({ state }: Draft<Seeker>, requestId: string): Search | undefined {
  return state?.searches.find((search) => search.requestId === requestId);
}

/** The only room in which this token could still be waiting. */
export function latestRoom({ state }: Draft<Seeker>): string | null {
  return state?.searches.findLast(({ room }) => room !== null)?.room ?? null;
}

export function addSearch(seeker: Draft<Seeker>, search: Search, now: number): void {
  const searches = [...(seeker.state?.searches ?? []), search].slice(-REMEMBERED_SEARCHES);
  seeker.set({ searches, activeAt: now });
}

/** Tabs that search together share a room, so they move together. */
export function moveSearches(
  seeker: Draft<Seeker>,
  { from, to }: { readonly from: string; readonly to: string | null },
  now: number,
): void {
  const searches = (seeker.state?.searches ?? []).map((search) =>
    search.room === from ? { ...search, room: to } : search,
  );
  seeker.set({ searches, activeAt: now });
}

export const sweepSeeker: Sweep = ({ transactor, seekers }, id) =>
  transactor.run(seekers.keyOf(id), async (transaction) => {
    const draft = await transaction.open(seekers, id);
    if (!draft.state) return draft.opened.version === 0;
    if (Date.now() >= (seekers.kind.dueAt(draft.state) ?? Infinity)) draft.delete();
    else draft.set(draft.state);
    return true;
  });
