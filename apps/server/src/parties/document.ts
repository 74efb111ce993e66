import * as game from '@moropinzee/game';
import type { PartyPresence } from '@moropinzee/protocol';
import type { LiveCollection } from '../documents/live-collection.ts';
import type { LiveKind } from '../documents/open-document.ts';
import type { Capacity } from '../limits/capacity.ts';
import type { Rooms } from '../rooms/document.ts';
import type { Limits } from '../settings.ts';
import { party as schema } from './schema.ts';
import type { Steward } from './steward.ts';

export type Parties = LiveCollection<game.Party, game.PartyView>;

export function partyKind(limits: Limits, steward: Steward): LiveKind<game.Party, game.PartyView> {
  const expiresAt = ({ used, activeAt }: game.Party): number =>
    activeAt + (used ? limits.roomSeconds : limits.unusedRoomSeconds) * 1000;

  return {
    name: 'party',
    schema,
    migrations: [],
    advance: game.advanceParty,
    expiresAt,
    dueAt: (party) => Math.min(game.nextStart(party) ?? Infinity, expiresAt(party)),

    viewIntervalMs: 250,
    view: game.viewParty,
    isMember: game.belongsToParty,
    isOver: (party) => game.partyPhase(party) === 'over',
    membership: (party) => party.roster,
    presence(party, { players, watchers }): PartyPresence {
      const here = new Set(players);
      const guests = game.remainingGuests(party.roster).filter(({ player }) => here.has(player));
      const takingPart = new Set([party.roster.host, ...guests.map(({ player }) => player)]);
      return {
        party: party.id,
        online: guests.map(({ id }) => id),
        spectators: watchers + players.filter((player) => !takingPart.has(player)).length,
        hostOnline: here.has(game.actingHost(party)),
        hostPassesAt: steward.notice(party, players),
      };
    },
  };
}

/** Whichever of a party and its rooms changes, the other follows in the same commit. */
export function tieTogether(parties: Parties, rooms: Rooms, capacity: Capacity): void {
  parties.onSave(async (transaction, before, after) => {
    if (!before || !after) return;
    const { create, change, forgotten } = game.roomOrders(before, after, transaction.moment().now);
    for (const room of create) await transaction.create(rooms, room.id, room);
    for (const { id, apply } of change) {
      const room = await transaction.read(rooms, id);
      if (room) await transaction.save(rooms, id, apply(room));
    }
    // Nobody is charged for the rooms of a party that goes on and on, so they must not pile up.
    if (forgotten.length === 0 || !(await capacity.isCrowded())) return;
    for (const id of forgotten) await transaction.save(rooms, id, null);
  });

  rooms.onSave(async (transaction, before, after) => {
    if (!before || !after?.party) return;
    // A pick alone is no news: nothing outside the room may depend on it.
    if (after.match.last === before.match.last && after.match.ending === before.match.ending)
      return;
    const party = await transaction.read(parties, after.party);
    if (!party) return;
    await transaction.save(parties, party.id, game.recordRoom(party, after, transaction.moment()));
  });
}
