import { seatOf, viewRoom, type Room, type RoomView } from '@moropinzee/game';
import type { RoomPresence } from '@moropinzee/protocol';
import { bySeat } from '@moropinzee/rules';
import type { Attendance } from '../live/presence.ts';
import type { Presentation } from '../live/presentation.ts';
import { roomExpiresAt, type RoomLifetimes } from './lifetime.ts';

export const NO_ROOM = 'That room has expired, or never existed.';

export function roomPresentation(lifetimes: RoomLifetimes): Presentation<Room, RoomView> {
  return {
    name: 'room',
    viewIntervalMs: 0,
    missing: NO_ROOM,
    isLive: (room) => Date.now() < roomExpiresAt(room, lifetimes),
    isOver: (room) => room.match.ending !== null,
    isMember: (room, player) => seatOf(room, player) !== null,
    view: viewFor,
    membership: (room) => room.seats,
    presence,
  };
}

export function viewFor(room: Room, version: number, player: string | null): RoomView {
  return viewRoom(room, version, player === null ? null : seatOf(room, player));
}

function presence(room: Room, { players, watchers }: Attendance): RoomPresence {
  const seats = players.map((player) => seatOf(room, player));
  return {
    room: room.id,
    online: bySeat((seat) => seats.includes(seat)),
    spectators: watchers + seats.filter((seat) => seat === null).length,
  };
}
