import { SEATS } from '@moropinzee/rules';
import { refuse, type Refusal } from '../refusal.ts';
import { NOT_SEATED, seatOf, type Room } from './room.ts';
import { withOccupant } from './seating.ts';

/** Past this many devices in one seat, the one that came first loses it. */
export const DEVICES_PER_SEAT = 8;

/** Each is remembered for as long as the room is, so there must be an end to them. */
const HANDOVERS_PER_ROOM = 100;

type WithTicket = { readonly player: string; readonly ticketHash: string };

/** Replaces any earlier ticket for the player's seat. */
export function issueTicket(
  room: Room,
  { player, ticketHash, lifetimeMs }: WithTicket & { readonly lifetimeMs: number },
  now: number,
): Room | Refusal {
  const seat = seatOf(room, player);
  const occupant = seat === null ? null : room.seats[seat];
  if (seat === null || !occupant) return NOT_SEATED;
  if (room.kind === 'party') {
    return refuse('not-allowed', 'A seat in a party cannot move to another device.');
  }
  if (occupant.ticket?.hash === ticketHash || room.spentTickets.includes(ticketHash)) return room;
  if (room.spentTickets.length >= HANDOVERS_PER_ROOM) {
    return refuse(
      'not-allowed',
      `Seats in this room have moved ${HANDOVERS_PER_ROOM} times, which is the limit.`,
    );
  }

  const ticket = { hash: ticketHash, expiresAt: now + lifetimeMs };
  return withOccupant(room, seat, { ...occupant, ticket }, now);
}

export function claimSeat(
  room: Room,
  { player, ticketHash }: WithTicket,
  now: number,
): Room | Refusal {
  const seat = SEATS.find((candidate) => room.seats[candidate]?.ticket?.hash === ticketHash);
  const occupant = seat === undefined ? null : room.seats[seat];
  const ownSeat = seatOf(room, player);
  if (ownSeat === seat) return room;

  const expired = now >= (occupant?.ticket?.expiresAt ?? 0);
  if (seat === undefined || !occupant || expired || room.spentTickets.includes(ticketHash)) {
    return refuse('not-allowed', 'That link was used already or has expired. Make a new one.');
  }
  if (ownSeat !== null) return refuse('not-allowed', 'You already hold the other seat here.');

  const players = [...occupant.players, player].slice(-DEVICES_PER_SEAT);
  const spentTickets = [...room.spentTickets, ticketHash];
  return withOccupant({ ...room, spentTickets }, seat, { ...occupant, players }, now);
}
