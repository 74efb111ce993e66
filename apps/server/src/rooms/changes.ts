import {
  advanceRoom,
  isRefusal,
  refuse,
  revealedRound,
  type Moment,
  type Refusal,
  type Room,
} from '@moropinzee/game';
import type { Sweep } from '../documents/sweeper.ts';
import type { Draft, Transaction } from '../documents/transaction.ts';
import { moveInvite } from '../invites.ts';
import { reportToParty } from '../parties/changes.ts';
import type { Services } from '../services.ts';
import { roomExpiresAt } from './lifetime.ts';
import { NO_ROOM } from './presentation.ts';

export type RoomChange = (room: Room, moment: Moment) => Room | Refusal;

/**
 * Load, advance to the present, apply, commit. A deadline that passed counts even on a refusal.
 * A party's rooms all write to the party, so they take turns in its queue.
 */
export function changeRoom(
  services: Services,
  id: string,
  party: string | null,
  change: RoomChange,
): Promise<Refusal | null> {
  return services.transactor.run(party ?? id, async (transaction) => {
    const moment = services.moment();
    const draft = await transaction.open(services.rooms, id);
    const opened = draft.state;

    const room = advanceDraft(services, draft, moment);
    const outcome = room ? change(room, moment) : refuse('not-found', NO_ROOM);
    if (!isRefusal(outcome)) setRoom(draft, outcome);
    if (opened?.party && draft.state && hasNews(opened, draft.state)) {
      await reportToParty(services, transaction, opened.party, draft.state);
    }

    const codes = { from: opened?.code ?? null, to: draft.state?.code ?? null };
    if (codes.from !== codes.to)
      await moveInvite(services, transaction, { kind: 'room', id }, codes);
    return isRefusal(outcome) ? outcome : null;
  });
}

export async function addRoom(
  services: Services,
  transaction: Transaction,
  draft: Draft<Room>,
  room: Room,
): Promise<void> {
  draft.set(room);
  const codes = { from: null, to: room.code };
  await moveInvite(services, transaction, { kind: 'room', id: room.id }, codes);
}

export const sweepRoom: Sweep = async (services, id) => {
  const { state } = services.rooms.cached(id) ?? (await services.rooms.load(id));
  const refusal = await changeRoom(services, id, state?.party ?? null, (room) => room);
  return refusal === null || (await services.rooms.load(id)).version === 0;
};

/** Null when the room is gone, which it may be only as of now. */
function advanceDraft({ lifetimes }: Services, draft: Draft<Room>, moment: Moment): Room | null {
  if (!draft.state) return null;
  if (moment.now >= roomExpiresAt(draft.state, lifetimes)) draft.delete();
  else setRoom(draft, advanceRoom(draft.state, moment));
  return draft.state;
}

/** A pick alone is no news: nothing outside the room may depend on it. */
function hasNews({ match: before }: Room, { match: after }: Room): boolean {
  return after.last !== before.last || after.ending !== before.ending;
}

/** A revealed round joins the history in the commit that reveals it. */
export function setRoom(draft: Draft<Room>, room: Room): void {
  const round = draft.state && revealedRound(draft.state, room);
  if (round) draft.append(room.earlierRounds + round.number - 1, round);
  draft.set(room);
}
