import {
  advanceParty,
  expiresAt,
  isRefusal,
  liveBouts,
  recordRoom,
  refuse,
  roomOrders,
  type Party,
  type PartyMoment,
  type Refusal,
  type Room,
  type RoomOrders,
} from '@moropinzee/game';
import type { Sweep } from '../documents/sweeper.ts';
import type { Transaction } from '../documents/transaction.ts';
import { moveInvite } from '../invites.ts';
import { deriveId } from '../secrets.ts';
import type { Services } from '../services.ts';
import { NO_PARTY } from './presentation.ts';

export type PartyChange = (party: Party, moment: PartyMoment) => Party | Refusal;

/** Load, advance to the present, apply, commit, with the party's rooms in the same commit. */
export function changeParty(
  services: Services,
  id: string,
  change: PartyChange,
): Promise<Refusal | null> {
  return services.transactor.run(id, async (transaction) => {
    const draft = await transaction.open(services.parties, id);
    const opened = draft.state;
    if (!opened) return refuse('not-found', NO_PARTY);

    const moment = partyMoment(services);
    if (moment.now >= expiresAt(opened, services.lifetimes)) {
      draft.delete();
      const codes = { from: opened.code, to: null };
      await moveInvite(services, transaction, { kind: 'party', id }, codes);
      return refuse('not-found', NO_PARTY);
    }

    const advanced = advanceParty(opened, moment);
    const outcome = change(advanced, moment);
    const party = isRefusal(outcome) ? advanced : outcome;
    draft.set(party);
    await updateRooms(services, transaction, roomOrders(opened, party, moment.now));
    return isRefusal(outcome) ? outcome : null;
  });
}

/** Brings a party up to date in the commit that reveals a round in its room, or ends the match. */
export async function reportToParty(
  services: Services,
  transaction: Transaction,
  id: string,
  room: Room,
): Promise<void> {
  // A cached party from before this room began would record nothing, and fail no version check.
  const cached = services.parties.cached(id);
  const live = cached?.state ? liveBouts(cached.state) : [];
  if (cached && !live.some((bout) => bout.room === room.id)) await services.parties.load(id);

  const draft = await transaction.open(services.parties, id);
  if (draft.state) draft.set(recordRoom(draft.state, room, partyMoment(services)));
}

export const sweepParty: Sweep = async (services, id) => {
  const refusal = await changeParty(services, id, (party) => party);
  return refusal === null || (await services.parties.load(id)).version === 0;
};

async function updateRooms(
  { rooms }: Services,
  transaction: Transaction,
  { create, change }: RoomOrders,
): Promise<void> {
  for (const room of create) transaction.create(rooms, room.id).set(room);
  await Promise.all(
    change.map(async ({ id, apply }) => {
      const draft = await transaction.open(rooms, id);
      if (draft.state) draft.set(apply(draft.state));
    }),
  );
}

function partyMoment(services: Services): PartyMoment {
  return { ...services.moment(), countdownMs: services.limits.countdownSeconds * 1000, deriveId };
}
