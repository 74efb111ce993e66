import type { RoomPresence, RoomView, SeatView } from '@moropinzee/protocol';

// What the browser and the terminal both read out of a room's view and presence.

/** Leaves out a friend who has opened the invite and not yet sat down. */
export function spectatorsIn(presence: RoomPresence | null): number {
  return presence ? presence.spectators - (presence.joining ?? 0) : 0;
}

/** The room as it stood when its last match ended, while the seat of the one who went is open. */
export function partingView(view: RoomView): RoomView | null {
  const { departure, seats, phase } = view;
  if (!departure?.result || phase !== 'waiting') return null;
  const gone = { name: departure.name, left: true } as const;
  const asThen = (seat: SeatView | null): SeatView => ({ ...(seat ?? gone), picked: false });
  return {
    ...view,
    ...departure.result,
    phase: 'over',
    seats: [asThen(seats[0]), asThen(seats[1])],
  };
}
