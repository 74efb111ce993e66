import type { Stored, Write } from './store.ts';

/** Everything that the store keeps in Redis. */
export const KEYS = {
  format: 'moropinzee:format',
  /** A sorted set of ids by deadline. */
  due: 'moropinzee:due',
  /** A hash of how many documents there are of each kind. */
  counts: 'moropinzee:counts',
  /** A string: the version, the deadline if any, and the state, with a space between each. */
  document: (id: string): string => `moropinzee:document:${id}`,
  /** A list. */
  history: (id: string): string => `moropinzee:history:${id}`,
};

/** Empty for a deletion. */
export function pack({ expectedVersion, state, dueAt }: Write): string {
  return state === null ? '' : `${expectedVersion + 1} ${dueAt ?? ''} ${state}`;
}

export function unpack(text: string | null): Stored | null {
  if (!text) return null;
  const [header = '', version = 0, dueAt] = /^(\d+) (\S*) /.exec(text) ?? [];
  return {
    version: Number(version),
    dueAt: dueAt ? Number(dueAt) : null,
    state: text.slice(header.length),
  };
}
