import { seededRandom } from '@moropinzee/rules';
import { createRoom, isRefusal, pick, sit } from '../index.ts';

export const SETTINGS = { rules: 'rps', firstTo: 2, stake: null, timerSeconds: null };

export function accepted(outcome) {
  if (isRefusal(outcome)) throw new Error(`Refused: ${outcome.message}`);
  return outcome;
}

export function waitingRoom(settings = {}, kind = 'friend') {
  const code = kind === 'friend' ? 'BCDFGH' : null;
  const founding = { id: 'id', kind, code, party: null, settings: { ...SETTINGS, ...settings } };
  return createRoom(founding, { player: 'ann', name: 'Ann' }, 0);
}

export function fullRoom(settings = {}, kind = 'friend') {
  return accepted(sit(waitingRoom(settings, kind), { player: 'bob', name: 'Bob' }, 0));
}

export function picked(room, player, move, now = 0) {
  const command = { player, match: room.matchNumber, round: room.match.round, move };
  return accepted(pick(room, command, now));
}

export function played(room, annMove, bobMove, now = 0) {
  return picked(picked(room, 'ann', annMove, now), 'bob', bobMove, now);
}

export function at(now, more = {}) {
  return { now, random: seededRandom(1), outageAt: -1, graceMs: 0, ...more };
}
