import { isRefusal, refuse, type RoomView } from '@moropinzee/game';
import type { ViewReply } from '../live/audiences.ts';
import type { Services } from '../services.ts';
import type { Handlers } from '../sockets/dispatch.ts';
import type { Peer } from '../sockets/peer.ts';
import { cancel, ownRoomId, seek, type Lead, type Request } from './pairing.ts';

/** Never sent: it keeps the peer from being subscribed to a room that turned out not to be theirs. */
const ELSEWHERE = refuse('not-found', 'The search led to another room.');

export const quickCommands: Handlers<'quick:find' | 'quick:cancel'> = {
  async 'quick:find'(services, peer, payload) {
    const refusal = await services.searches.spend(peer.address);
    const request = { peer, ...payload };
    return refusal ?? find(services, request, ownRoomId(request));
  },

  async 'quick:cancel'(services, peer, { requestId }) {
    const refusal = await services.searches.spend(peer.address);
    if (refusal) return refusal;

    const lead = await services.transactor.run(services.seekers.keyOf(peer.player), (transaction) =>
      cancel(services, transaction, peer.player, requestId),
    );
    if (lead && !lead.waiting) return enter(services, peer, lead.room);
    if (lead) services.roomAudiences.unsubscribe(peer, lead.room);
    return { ok: true };
  },
};

/**
 * Rejoining a waiting room resumes its search, or two who had each waited while the other was
 * away would never meet. The answer may therefore be the other's room.
 */
export async function resumeSearch(
  services: Services,
  peer: Peer,
  view: RoomView,
): Promise<ViewReply<RoomView>> {
  if (view.kind !== 'quick' || view.phase !== 'waiting' || view.you === null)
    return { ok: true, view };
  const { state: seeker } = await services.seekers.load(peer.player);
  const search = seeker?.searches.find(({ room }) => room === view.id);
  if (!search) return enter(services, peer, view.id);
  return find(services, { peer, requestId: search.requestId, rules: view.rules }, view.id);
}

async function find(
  services: Services,
  request: Request,
  id: string,
): Promise<ViewReply<RoomView>> {
  const { transactor, pools, roomAudiences } = services;
  let lead: Lead = { room: id, waiting: true };
  const reply = await roomAudiences.answer(request.peer, { id }, async () => {
    const outcome = await transactor.run(pools.keyOf(request.rules), (transaction) =>
      seek(services, transaction, request, id),
    );
    if (isRefusal(outcome)) return outcome;
    lead = outcome;
    return lead.room === id ? null : ELSEWHERE;
  });
  if (lead.room === id) return reply;

  roomAudiences.unsubscribe(request.peer, id);
  return lead.waiting
    ? find(services, request, lead.room)
    : enter(services, request.peer, lead.room);
}

function enter(services: Services, peer: Peer, id: string): Promise<ViewReply<RoomView>> {
  return services.roomAudiences.answer(peer, { id }, async () => {
    await services.rooms.load(id);
    return null;
  });
}
