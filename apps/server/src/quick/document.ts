import { expiresAt, type Lifetimes } from '@moropinzee/game';
import * as z from 'zod/mini';
import type { Kind } from '../documents/kind.ts';

/** Someone who is alone in a quick room. They may have gone since. */
export type Waiter = { readonly player: string; readonly room: string };

/** Everyone who waits for one rule set, earliest first. */
export type Pool = { readonly waiters: readonly Waiter[] };

/** What came of one `quick:find`. A null room is a search that was cancelled. */
export type Search = { readonly requestId: string; readonly room: string | null };

/** One token's latest searches, oldest first. Only the newest that has a room can be waiting. */
export type Seeker = { readonly searches: readonly Search[]; readonly activeAt: number };

export const POOL_KIND: Kind<Pool> = {
  name: 'pool',
  format: 1,
  schema: z.object({ waiters: z.array(z.object({ player: z.string(), room: z.string() })) }),
  dueAt: () => null,
};

export function seekerKind(lifetimes: Lifetimes): Kind<Seeker> {
  return {
    name: 'seeker',
    format: 1,
    schema: z.object({
      searches: z.array(z.object({ requestId: z.string(), room: z.nullable(z.string()) })),
      activeAt: z.number(),
    }),
    dueAt: ({ activeAt }) => expiresAt({ used: false, activeAt }, lifetimes),
  };
}
