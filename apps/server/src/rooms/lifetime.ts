import { expiresAt, type Lifetimes, type Room } from '@moropinzee/game';

export type RoomLifetimes = Lifetimes & { readonly finishedBoutMs: number };

/** A party makes rooms by the hundred, and keeps their results itself. */
export function roomExpiresAt(room: Room, lifetimes: RoomLifetimes): number {
  const expiry = expiresAt(room, lifetimes);
  if (room.kind !== 'party' || !room.match.ending) return expiry;
  return Math.min(expiry, room.activeAt + lifetimes.finishedBoutMs);
}
