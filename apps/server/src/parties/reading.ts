import { expiresAt, isRefusal, refuse, viewParty, type Party } from '@moropinzee/game';
import { explainMiss, resolve } from '../invites.ts';
import type { Services } from '../services.ts';
import type { Handlers } from '../sockets/dispatch.ts';
import { NO_PARTY } from './presentation.ts';

/** The commands that anyone with the id may give. None of them writes. */
export const partyReading: Handlers<'party:open' | 'party:peek' | 'party:close'> = {
  async 'party:open'(services, peer, { party, watch }) {
    const target = await resolve(services, peer.address, party);
    if (isRefusal(target)) return target;

    const { id } = target;
    return services.partyAudiences.answer(peer, { id, watch, rejoin: true }, async () => {
      // A rejoining client takes this view on trust, so it does not come from the cache.
      const { state } = await services.parties.load(id);
      return state ? null : explainMiss(services, 'party', id);
    });
  },

  async 'party:peek'(services, peer, payload) {
    const found = await findParty(services, payload.party);
    if (!found) return refuse('not-found', NO_PARTY);
    return { ok: true, view: viewParty(found.party, found.version, peer.player) };
  },

  async 'party:close'(services, peer, { party }) {
    services.partyAudiences.unsubscribe(peer, party);
    return { ok: true };
  },
};

export async function findParty(
  { parties, lifetimes }: Services,
  id: string,
): Promise<{ readonly party: Party; readonly version: number } | null> {
  const { state: party, version } = await parties.load(id);
  return party && Date.now() < expiresAt(party, lifetimes) ? { party, version } : null;
}
