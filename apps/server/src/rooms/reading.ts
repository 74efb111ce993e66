import { isRefusal, refuse, type Room } from '@moropinzee/game';
import { HISTORY_PAGE } from '@moropinzee/protocol';
import { parseJson } from '../documents/kind.ts';
import { explainMiss, resolve } from '../invites.ts';
import { resumeSearch } from '../quick/commands.ts';
import type { Services } from '../services.ts';
import type { Handlers } from '../sockets/dispatch.ts';
import { pastRound } from './document.ts';
import { roomExpiresAt } from './lifetime.ts';
import { NO_ROOM, viewFor } from './presentation.ts';

type Names = 'room:open' | 'room:close' | 'room:peek' | 'room:history' | 'room:react';

/** The commands that anyone with the id may give. A spectator never causes a write. */
export const roomReading: Handlers<Names> = {
  async 'room:open'(services, peer, { room, watch }) {
    const target = await resolve(services, peer.address, room);
    if (isRefusal(target)) return target;

    const interest = { id: target.id, watch, rejoin: true };
    const reply = await services.roomAudiences.answer(peer, interest, async () => {
      // A rejoining client takes this view on trust, so it does not come from the cache.
      const { state } = await services.rooms.load(target.id);
      return state ? null : explainMiss(services, 'room', target.id);
    });
    return reply.ok ? resumeSearch(services, peer, reply.view) : reply;
  },

  async 'room:close'(services, peer, { room }) {
    services.roomAudiences.unsubscribe(peer, room);
    return { ok: true };
  },

  async 'room:peek'(services, peer, payload) {
    const found = await findRoom(services, payload.room);
    if (!found) return refuse('not-found', NO_ROOM);
    return { ok: true, view: viewFor(found.room, found.version, peer.player) };
  },

  async 'room:history'(services, _peer, { room: id, before = Infinity, limit = HISTORY_PAGE }) {
    const found = await findRoom(services, id);
    if (!found) return refuse('not-found', NO_ROOM);

    const end = Math.min(before - 1, found.room.tally.rounds);
    const start = Math.max(0, end - limit);
    const key = services.rooms.keyOf(id);
    const entries = await services.store.history(
      key,
      found.room.earlierRounds + start,
      end - start,
    );
    const rounds = entries.flatMap((entry) => pastRound.safeParse(parseJson(entry)).data ?? []);
    return { ok: true, rounds, more: start > 0 };
  },

  async 'room:react'({ roomAudiences, reactions, rooms, parties }, peer, { room: id, reaction }) {
    const room = roomAudiences.followedBy(peer, id);
    if (!room) return refuse('not-allowed', 'Open the room before you react in it.');
    const party = room.party === null ? [] : [parties.keyOf(room.party)];
    return reactions.send(peer, reaction, [rooms.keyOf(id), ...party]);
  },
};

export async function findRoom(
  { rooms, lifetimes }: Services,
  id: string,
): Promise<{ readonly room: Room; readonly version: number } | null> {
  const { state: room, version } = await rooms.load(id);
  return room && Date.now() < roomExpiresAt(room, lifetimes) ? { room, version } : null;
}
