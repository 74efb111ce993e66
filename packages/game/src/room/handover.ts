import { SEATS } from '@moropinzee/rules';
import { refuse, type Refusal } from '../refusal.ts';
import { NOT_SEATED, seatOf, type Room } from './room.ts';
import { withOccupant } from './seating.ts';

/** Past this many devices in one seat, the one that came first loses it. */
export const DEVICES_PER_SEAT = 8;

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
  if (occupant.ticket?.hash === ticketHash) return room;

  const ticket = { hash: ticketHash, expiresAt: now + lifetimeMs, spent: false };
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

  const ticket = occupant?.ticket;
  if (seat === undefined || !occupant || !ticket || ticket.spent || now >= ticket.expiresAt) {
    return refuse('not-allowed', 'That link was used already or has expired. Make a new one.');
  }
  if (ownSeat !== null) return refuse('not-allowed', 'You already hold the other seat here.');

  const players = [...occupant.players, player].slice(-DEVICES_PER_SEAT);
  return withOccupant(
    room,
    seat,
    { ...occupant, players, ticket: { ...ticket, spent: true } },
    now,
  );
}
