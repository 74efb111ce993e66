import { otherSeat, withSeat } from '@moropinzee/rules';
import { endMatch, leader, pickMove } from '../match.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { withMatch, withNextMatch } from './progress.ts';
import { phaseOf, seatInMatch, seatOf, type Room } from './room.ts';

/** Who gives a command, and in which match. */
export type InMatch = { readonly player: string; readonly match: number };

const NOT_STARTED = refuse('not-allowed', 'The match has not started: the other seat is empty.');

export function pick(
  room: Room,
  command: InMatch & { readonly round: number; readonly move: string },
  now: number,
): Room | Refusal {
  const seat = seatInMatch(room, command.player, command.match);
  if (isRefusal(seat)) return seat;

  const match = pickMove(room.match, seat, command.round, command.move);
  if (isRefusal(match)) return match;
  if (match === room.match) return room;
  return withMatch(room.used ? room : { ...room, used: true }, match, now);
}

export function resign(room: Room, { player, match }: InMatch, now: number): Room | Refusal {
  const seat = seatInMatch(room, player, match);
  if (isRefusal(seat)) return seat;
  if (phaseOf(room) === 'waiting') return NOT_STARTED;
  if (phaseOf(room) === 'over') return room;
  return withMatch(room, endMatch(room.match, otherSeat(seat), 'resignation'), now);
}

/** Ends an open-ended match on the score as it stands. */
export function finish(room: Room, { player, match }: InMatch, now: number): Room | Refusal {
  const seat = seatInMatch(room, player, match);
  if (isRefusal(seat)) return seat;
  if (room.match.firstTo !== null) {
    return refuse('not-allowed', 'Only an open-ended match can be finished early. You can resign.');
  }
  if (phaseOf(room) === 'waiting') return NOT_STARTED;
  if (phaseOf(room) === 'over') return room;
  return withMatch(room, endMatch(room.match, leader(room.match.score), 'finished'), now);
}

export function rematch(
  room: Room,
  { player, match, terms }: InMatch & { readonly terms?: number | undefined },
  now: number,
): Room | Refusal {
  const alreadyStarted = match < room.matchNumber && seatOf(room, player) !== null;
  if (alreadyStarted) return room;

  const seat = seatInMatch(room, player, match);
  if (isRefusal(seat)) return seat;
  if (room.kind === 'party') return refuse('not-allowed', 'A party’s matches have no rematch.');
  if (phaseOf(room) !== 'over') return refuse('not-allowed', 'This match is not over yet.');
  if (room.rematch[seat]) return room;
  if (room.seats[otherSeat(seat)]?.players.length === 0) {
    return refuse('not-allowed', 'Your opponent has left.');
  }
  if (terms !== undefined && terms !== room.terms) {
    return refuse('stale', 'The host has just changed the settings. Look them over first.');
  }

  if (room.rematch[otherSeat(seat)]) return withNextMatch(room, now);
  return { ...room, rematch: withSeat(room.rematch, seat, true), activeAt: now };
}

/** Takes back the offer of a player who has gone to find another opponent. */
export function withdrawRematch(room: Room, player: string): Room {
  const seat = seatOf(room, player);
  if (seat === null || !room.rematch[seat]) return room;
  return { ...room, rematch: withSeat(room.rematch, seat, false) };
}
