import type { RoomPresence, RoomView } from '@moropinzee/protocol';
import { bySeat, does, SEATS, type BySeat, type Seat } from '@moropinzee/rules';

const DEPARTURES = {
  left: 'has left',
  resigned: 'has resigned and left',
  freed: 'was taken out of the seat',
};

export function nameOf(view: RoomView, seat: Seat): string {
  return view.seats[seat]?.name ?? 'Nobody';
}

/** "You win" or "Ann wins". */
export function doing(view: RoomView, seat: Seat, verb: string): string {
  const names = bySeat((each) => nameOf(view, each));
  return does({ names, you: view.you }, seat, verb);
}

/** "Ann 2, Bob 1". */
export function standing(view: RoomView, points: BySeat<number>): string {
  return SEATS.map((seat) => `${nameOf(view, seat)} ${points[seat]}`).join(', ');
}

export function seatNews(before: RoomView, after: RoomView): string[] {
  return SEATS.flatMap((seat) => {
    const [was, is] = [before.seats[seat], after.seats[seat]];
    if (!was) return is ? `${is.name} has joined.` : [];
    if (!is) return `${was.name} ${DEPARTURES[after.departure?.how ?? 'left']}.`;
    if (is.left && !was.left) return `${is.name} has left.`;
    const renamed = is.name !== was.name && before.match === after.match;
    return renamed ? `${was.name} is now called ${is.name}.` : [];
  });
}

export function presenceNews(
  view: RoomView,
  before: RoomPresence | null,
  after: RoomPresence,
): string[] {
  const lines = SEATS.flatMap((seat) => {
    const online = after.online[seat];
    const changed = online !== (before?.online[seat] ?? true);
    if (!changed || seat === view.you || !view.seats[seat]) return [];
    return `${nameOf(view, seat)} is ${online ? 'online' : 'away'}.`;
  });
  if (view.you === null || after.spectators === (before?.spectators ?? 0)) return lines;
  return [...lines, `Spectators: ${after.spectators}.`];
}
