import * as game from '@moropinzee/game';
import { bySeat } from '@moropinzee/rules';
import type { LiveCollection } from '../documents/live-collection.ts';
import type { LiveKind } from '../documents/open-document.ts';
import type { Limits } from '../settings.ts';
import { gatherSpentTickets, room as schema } from './schema.ts';

const LONGEST_STEP_MS = 60_000;
const STEPS_PER_LIFETIME = 100;

export type Rooms = LiveCollection<game.Room, game.RoomView>;

export function roomKind(limits: Limits): LiveKind<game.Room, game.RoomView> {
  /** Parties and searches make rooms by the hundred, which nobody comes back to. */
  function lifetimeMs(room: game.Room): number {
    const usual = room.used ? limits.roomSeconds : limits.unusedRoomSeconds;
    const searching = room.kind === 'quick' && game.phaseOf(room) === 'waiting';
    if (searching) return Math.min(usual, limits.searchSeconds) * 1000;
    const played = room.kind === 'party' && room.match.ending;
    return (played ? Math.min(usual, limits.partyRoomSeconds) : usual) * 1000;
  }

  return {
    name: 'room',
    schema,
    migrations: [gatherSpentTickets],
    advance: game.advanceRoom,
    expiresAt: (room) => room.activeAt + lifetimeMs(room),
    partOf: ({ party }) => party && `party:${party}`,

    // Rounding the expiry up spares the store from moving the room in its index on every pick.
    dueAt(room) {
      const lifetime = lifetimeMs(room);
      const step = Math.min(LONGEST_STEP_MS, Math.ceil(lifetime / STEPS_PER_LIFETIME));
      const sweptAt = Math.ceil((room.activeAt + lifetime) / step) * step;
      return Math.min(room.clock?.endsAt ?? Infinity, sweptAt);
    },

    record(before, after) {
      const round = game.revealedRound(before, after);
      return (
        round && { index: after.earlierRounds + round.number - 1, entry: JSON.stringify(round) }
      );
    },

    view: (room, version, player) =>
      game.viewRoom(room, version, player === null ? null : game.seatOf(room, player)),
    isMember: (room, player) => game.seatOf(room, player) !== null,
    isOver: (room) => room.match.ending !== null,
    membership: (room) => room.seats,
    presence(room, { players, watchers }) {
      const seats = players.map((player) => game.seatOf(room, player));
      const online = bySeat((seat) => seats.includes(seat));
      const spectators = watchers + seats.filter((seat) => seat === null).length;
      return { room: room.id, online, spectators };
    },
  };
}
