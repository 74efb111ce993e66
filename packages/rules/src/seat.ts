export type Seat = 0 | 1;

/** One value for each seat, indexed by the seat. */
export type BySeat<T> = readonly [T, T];

export const SEATS: BySeat<Seat> = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function bySeat<T>(valueFor: (seat: Seat) => T): BySeat<T> {
  return [valueFor(0), valueFor(1)];
}

export function withSeat<T>(values: BySeat<T>, seat: Seat, value: T): BySeat<T> {
  return seat === 0 ? [value, values[1]] : [values[0], value];
}
