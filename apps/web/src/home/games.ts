import { followParty, followRoom, type FeedState, type Stop } from '@moropinzee/client';
import type { PartyView, RoomView } from '@moropinzee/protocol';
import { signal } from '@preact/signals';
import { forget, recents, type Recent } from '../device/recents.ts';
import { server } from '../device/server.ts';

/** Half of what one connection may follow. */
const MOST_LISTED = 100;
/** Of the games that nobody would miss, older ones are forgotten. */
const MOST_SPARE = 12;

/** A long list is opened a few at a time, which stays within a connection's rate. */
const AT_ONCE = 15;
const BATCH_MS = 1100;

export type Game = {
  readonly recent: Recent;
  readonly view: RoomView | PartyView;
};

const feeds = new Map<string, Stop>();
let nextBatch: ReturnType<typeof setTimeout> | undefined;

/** The ids of the rows that were removed on this page, which can still be put back. */
export const removed = signal<readonly string[]>([]);

/** This device's rooms and parties, newest first. They are followed while a list shows them. */
export const games = signal<readonly Game[]>([], {
  watched() {
    followAll();
    // Another tab may begin a game.
    addEventListener('storage', followAll);
  },
  unwatched() {
    removeEventListener('storage', followAll);
    for (const stop of feeds.values()) stop();
    feeds.clear();
    clearTimeout(nextBatch);
    nextBatch = undefined;
    removed.value = [];
    this.value = [];
  },
});

function followAll(): void {
  const due = recents().filter(({ id }) => !feeds.has(id));
  const batch = due.slice(0, Math.min(AT_ONCE, MOST_LISTED - feeds.size));
  if (nextBatch !== undefined || batch.length === 0) return;
  nextBatch = setTimeout(() => {
    nextBatch = undefined;
    followAll();
  }, BATCH_MS);

  for (const recent of batch) {
    const stop = follow(recent, ({ view, refusal }) => {
      if (refusal?.code === 'not-found') drop(recent.id);
      else if (view) show({ recent, view });
    });
    feeds.set(recent.id, stop);
  }
}

function show(game: Game): void {
  const order = [...feeds.keys()];
  const placeOf = ({ recent }: Game): number => order.indexOf(recent.id);
  const all = [...without(game.recent.id), game].toSorted((a, b) => placeOf(a) - placeOf(b));
  games.value = all;
  for (const { recent } of all.filter(isSpare).slice(MOST_SPARE)) drop(recent.id);
}

function drop(id: string): void {
  forget(id);
  feeds.get(id)?.();
  feeds.delete(id);
  games.value = without(id);
  followAll();
}

function without(id: string): Game[] {
  return games.peek().filter(({ recent }) => recent.id !== id);
}

/** Unseen, so that looking at the list shows nobody as online. */
function follow(
  { kind, id }: Recent,
  listener: (state: FeedState<Game['view'], unknown>) => void,
): Stop {
  return kind === 'room'
    ? followRoom(server(), { room: id, unseen: true }, listener)
    : followParty(server(), { party: id, unseen: true }, listener);
}

/** An invite that nobody has used, or a finished match with a stranger. */
export function isSpare({ view }: Game): boolean {
  if ('edition' in view) return false;
  if (view.kind === 'quick') return view.phase === 'over';
  return view.phase === 'waiting' && !view.departure && view.yourPick === null;
}
