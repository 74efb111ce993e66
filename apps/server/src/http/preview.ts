import {
  describeLength,
  isRefusal,
  viewParty,
  type PartyView,
  type RoomView,
} from '@moropinzee/game';
import { DEFAULT_RULE_SET, getRuleSet } from '@moropinzee/rules';
import { resolve } from '../invites.ts';
import { findParty } from '../parties/reading.ts';
import { viewFor } from '../rooms/presentation.ts';
import { findRoom } from '../rooms/reading.ts';
import type { Services } from '../services.ts';

/** What a chat app shows of a link. */
export type Preview = {
  readonly status: number;
  readonly title: string;
  readonly description: string;
};

export const HOME: Preview = {
  status: 200,
  title: 'Moropinzee',
  description: `${DEFAULT_RULE_SET.name}: send a link and play a friend. No sign-up.`,
};

export const NOT_FOUND: Preview = { ...HOME, status: 404 };

/** Only reads, and only what a spectator may see. */
export async function previewOf(
  services: Services,
  address: string,
  key: string,
): Promise<Preview> {
  const target = await resolve(services, address, key);
  if (isRefusal(target)) {
    const status = target.code === 'rate-limited' ? 429 : 404;
    return { ...HOME, status, description: target.message };
  }
  const invited = target.code !== undefined;
  const found = await findRoom(services, target.id);
  if (found) return previewRoom(viewFor(found.room, found.version, null), invited);

  const held = await findParty(services, target.id);
  return held ? previewParty(viewParty(held.party, held.version, null), invited) : NOT_FOUND;
}

function previewParty(view: PartyView, invited: boolean): Preview {
  const game = getRuleSet(view.rules).name;
  const format = view.format === 'knockout' ? 'Knockout' : 'Winner stays on';
  const verb = invited && view.code !== undefined ? 'Join' : 'Watch';
  const champion = view.champion ? ` Champion: ${view.champion.name}` : '';
  return {
    status: 200,
    title: `${verb} a ${game} party`,
    description: `${format}. ${describeLength(view.firstTo)}.${champion}`,
  };
}

function previewRoom(view: RoomView, invited: boolean): Preview {
  const game = getRuleSet(view.rules).name;
  const names = view.seats.flatMap((seat) => seat?.name ?? []).join(' vs ');
  const challenge = invited && view.phase === 'waiting';
  const stake = view.stake === null ? '' : ` At stake: ${view.stake}`;
  return {
    status: 200,
    title: challenge ? `${names} challenges you to ${game}` : `Watch ${names} at ${game}`,
    description: `${game}. ${describeLength(view.firstTo)}.${stake}`,
  };
}
