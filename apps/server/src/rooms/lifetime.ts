import { expiresAt, phaseOf, type Lifetimes, type Room } from '@moropinzee/game';

const LONGEST_STEP_MS = 60_000;
const STEPS_PER_LIFETIME = 100;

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

/**
 * When an expired room is deleted. Rounding up spares the store from moving the room in its index
 * of deadlines on every pick. Until then the room is refused as if it were gone.
 */
export function roomSweptAt(room: Room, lifetimes: RoomLifetimes): number {
  const expiry = roomExpiresAt(room, lifetimes);
  const step = Math.min(LONGEST_STEP_MS, Math.ceil((expiry - room.activeAt) / STEPS_PER_LIFETIME));
  return Math.ceil(expiry / step) * step;
}
