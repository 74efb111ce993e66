import { isRefusal, refuse } from '@moropinzee/game';
import { readReference, type WireRefusal } from '@moropinzee/protocol';
import * as z from 'zod/mini';
import type { Kind } from './documents/kind.ts';
import type { Transaction } from './documents/transaction.ts';
import type { Services } from './services.ts';

/** What an invite code leads to. Rooms and parties share one space of codes. */
export type Invite = { readonly kind: 'room' | 'party'; readonly id: string };

export const INVITE_KIND: Kind<Invite> = {
  name: 'code',
  format: 1,
  schema: z.object({ kind: z.enum(['room', 'party']), id: z.string() }),
  dueAt: () => null,
};

/** An id says nothing of its kind, so only a code has `kind` and `code`. */
export type Target = {
  readonly id: string;
  readonly kind?: Invite['kind'];
  readonly code?: string;
};

const UNKNOWN_CODE = refuse('not-found', 'No game has that code. It may be mistyped, or expired.');
const NOT_A_CODE = refuse('not-found', 'That is not a code. A code has six letters and digits.');

/** Follows an id, a code or a link, and counts a wrong code against the address. */
export async function resolve(
  { invites, wrongCodes }: Services,
  address: string,
  typed: string,
): Promise<Target | WireRefusal> {
  const reference = readReference(typed);
  if (reference && 'id' in reference) return reference;

  const invite = reference && (await invites.load(reference.code)).state;
  if (!invite) return (await wrongCodes.spend(address)) ?? (reference ? UNKNOWN_CODE : NOT_A_CODE);
  // Past the limit a right code is refused too, or guessing could go on. The check comes
  // after the look-up so that guesses sent all at once cannot slip in ahead of their count.
  return (await wrongCodes.check(address)) ?? { ...invite, code: reference.code };
}

/** Like `resolve`, for the commands that an id does not permit. */
export async function resolveCode(
  services: Services,
  address: string,
  wanted: Invite['kind'],
  typed: string,
): Promise<Required<Target> | WireRefusal> {
  const target = await resolve(services, address, typed);
  if (isRefusal(target)) return target;
  const { id, kind, code } = target;
  if (kind && code) return kind === wanted ? { id, kind, code } : otherKind(kind);
  return refuse('not-found', 'That is a watch link. Only the invite code lets you join.');
}

/** When there is no `wanted` with this id: a refusal that says so if it is one of the other kind. */
export async function explainMiss(
  { rooms, parties }: Services,
  wanted: Invite['kind'],
  id: string,
): Promise<WireRefusal | null> {
  const { state } = await (wanted === 'room' ? parties.load(id) : rooms.load(id));
  return state ? otherKind(wanted === 'room' ? 'party' : 'room') : null;
}

function otherKind(kind: Invite['kind']): WireRefusal {
  const message =
    kind === 'party' ? 'That is a party, not a room.' : 'That is a room, not a party.';
  return { ...refuse('not-found', message), kind };
}

/** Keeps the code's own document in step. A code that is taken fails the commit, for a new try. */
export async function moveInvite(
  { invites }: Services,
  transaction: Transaction,
  invite: Invite,
  { from, to }: { readonly from: string | null; readonly to: string | null },
): Promise<void> {
  if (from !== null) (await transaction.open(invites, from)).delete();
  if (to !== null) transaction.create(invites, to).set(invite);
}
