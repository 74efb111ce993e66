import { expiresAt, phaseOf, type Lifetimes, type Room } from '@moropinzee/game';

export type RoomLifetimes = Lifetimes & {
  readonly finishedBoutMs: number;
  readonly searchMs: number;
};

/** Parties and searches make rooms by the hundred, which nobody comes back to. */
export function roomExpiresAt(room: Room, lifetimes: RoomLifetimes): number {
  const expiry = expiresAt(room, lifetimes);
  if (room.kind === 'quick' && phaseOf(room) === 'waiting') {
    return Math.min(expiry, room.activeAt + lifetimes.searchMs);
  }
  if (room.kind !== 'party' || !room.match.ending) return expiry;
  return Math.min(expiry, room.activeAt + lifetimes.finishedBoutMs);
}
