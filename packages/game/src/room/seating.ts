import { otherSeat, SEATS, withSeat, type Seat } from '@moropinzee/rules';
import { endMatch } from '../match.ts';
import { distinctName } from '../names.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import type { InMatch } from './play.ts';
import { begin, withMatch, withNextMatch } from './progress.ts';
import {
  NO_OFFERS,
  NO_TALLY,
  NOT_SEATED,
  occupantFor,
  phaseOf,
  seatInMatch,
  seatOf,
  type Departure,
  type Occupant,
  type Person,
  type Room,
} from './room.ts';

/** `newCode` replaces the invite code if the command empties a seat. */
type Vacating = InMatch & { readonly newCode: string };

export function sit(room: Room, { player, name }: Person, now: number): Room | Refusal {
  if (seatOf(room, player) !== null) return room;

  const seat = SEATS.find((candidate) => room.seats[candidate] === null);
  if (seat === undefined || phaseOf(room) === 'over') {
    return refuse('room-full', 'Both seats are taken. You can watch.');
  }
  const occupant = occupantFor({ player, name: nameBeside(room, seat, name) });
  // A newcomer inherits nothing from the player before.
  const seated = {
    ...withOccupant(room, seat, occupant, now),
    departure: null,
    tally: NO_TALLY,
    earlierRounds: room.earlierRounds + room.tally.rounds,
    used: true,
  };
  return begin(seated, room.match.picks, now);
}

export function rename(room: Room, { player, name }: Person, now: number): Room | Refusal {
  const seat = seatOf(room, player);
  const occupant = seat === null ? null : room.seats[seat];
  if (seat === null || !occupant) return NOT_SEATED;
  if (room.kind !== 'friend') {
    return refuse('not-allowed', `Names cannot be changed in a ${room.kind} match.`);
  }
  const newName = nameBeside(room, seat, name);
  if (newName === occupant.name) return room;
  return withOccupant(room, seat, { ...occupant, name: newName }, now);
}

export function leave(
  room: Room,
  { player, match, newCode }: Vacating,
  now: number,
): Room | Refusal {
  if (seatOf(room, player) === null) return room;
  const seat = seatInMatch(room, player, match);
  if (isRefusal(seat)) return seat;
  if (room.kind === 'party') return refuse('not-allowed', 'Resign the match, or leave the party.');

  const canRefill = room.kind === 'friend' && room.seats[otherSeat(seat)] !== null;
  if (!canRefill) return abandon(room, seat, now);
  return vacate(room, seat, phaseOf(room) === 'playing' ? 'resigned' : 'left', newCode, now);
}

/** The host empties the other seat, which voids the match. */
export function freeSeat(
  room: Room,
  { player, match, newCode }: Vacating,
  now: number,
): Room | Refusal {
  const alreadyFree = phaseOf(room) === 'waiting';
  const seat = seatInMatch(room, player, alreadyFree ? room.matchNumber : match);
  if (isRefusal(seat)) return seat;
  if (seat !== room.host) return refuse('not-allowed', 'Only the host can free a seat.');
  return alreadyFree ? room : vacate(room, otherSeat(seat), 'freed', newCode, now);
}

export function withOccupant(room: Room, seat: Seat, occupant: Occupant | null, now: number): Room {
  return { ...room, seats: withSeat(room.seats, seat, occupant), activeAt: now };
}

/** Opens the seat to someone new. Until they come, the last match and the tally stay on show. */
function vacate(room: Room, seat: Seat, how: Departure['how'], code: string, now: number): Room {
  const match =
    how === 'freed'
      ? endMatch(room.match, null, 'voided')
      : endMatch(room.match, otherSeat(seat), 'resignation');
  const result = { number: room.matchNumber, match, stake: room.settings.stake };
  return {
    ...withNextMatch(withOccupant(withMatch(room, match, now), seat, null, now), now),
    code,
    host: otherSeat(seat),
    departure: { name: room.seats[seat]?.name ?? '', how, result },
    lapsed: [false, false],
  };
}

/** Nobody can take this seat again, so the room ends with its last match still on show. */
function abandon(room: Room, seat: Seat, now: number): Room {
  const ended =
    phaseOf(room) === 'waiting'
      ? endMatch(room.match, null, 'voided')
      : endMatch(room.match, otherSeat(seat), 'resignation');
  const gone = { name: room.seats[seat]?.name ?? '', players: [], ticket: null };
  return {
    ...withOccupant(withMatch(room, ended, now), seat, gone, now),
    code: null,
    host: null,
    ...NO_OFFERS,
  };
}

function nameBeside(room: Room, seat: Seat, name: string): string {
  const opponent = room.seats[otherSeat(seat)];
  return distinctName(name, opponent ? [opponent.name] : []);
}
