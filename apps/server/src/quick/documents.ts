import * as z from 'zod/mini';
import type { Kind } from '../documents/kind.ts';
import type { Limits } from '../settings.ts';

/** Someone who is alone in a quick room. They may have gone since. */
export const waiter = z.object({ player: z.string(), room: z.string() });
export type Waiter = z.output<typeof waiter>;

/** Everyone who waits for one rule set, earliest first. */
const pool = z.object({ waiters: z.array(waiter) });
export type Pool = z.output<typeof pool>;

/** What came of one `quick:find`. A null room is a search that was cancelled. */
const search = z.object({ requestId: z.string(), room: z.nullable(z.string()) });
export type Search = z.output<typeof search>;

/** One token's latest searches, oldest first. Only the newest that has a room can be under way. */
const seeker = z.object({ searches: z.array(search), activeAt: z.number() });
export type Seeker = z.output<typeof seeker>;

export const POOL_KIND: Kind<Pool> = {
  name: 'pool',
  schema: pool,
  migrations: [],
  expiresAt: () => Infinity,
};

export function seekerKind({ unusedRoomSeconds }: Limits): Kind<Seeker> {
  const expiresAt = ({ activeAt }: Seeker): number => activeAt + unusedRoomSeconds * 1000;
  return { name: 'seeker', schema: seeker, migrations: [], expiresAt };
}

export function latestSearch(searches: readonly Search[]): Search | undefined {
  return searches.findLast(({ room }) => room !== null);
}
