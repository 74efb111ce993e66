import type { Seat } from './seat.ts';

/** Rounds, as one side counts them. */
export type Tally = { readonly wins: number; readonly losses: number; readonly ties: number };

export const EMPTY_TALLY: Tally = { wins: 0, losses: 0, ties: 0 };

export function countRound(tally: Tally, side: Seat, winner: Seat | null): Tally {
  if (winner === null) return { ...tally, ties: tally.ties + 1 };
  if (winner === side) return { ...tally, wins: tally.wins + 1 };
  return { ...tally, losses: tally.losses + 1 };
}

export function roundsIn(tally: Tally): number {
  return tally.wins + tally.losses + tally.ties;
}

/** From 0 to 1. Ties are left out, so random play gives a half. With no decided round it is 0. */
export function winRate({ wins, losses }: Tally): number {
  return wins + losses === 0 ? 0 : wins / (wins + losses);
}

/** A share from 0 to 1 as "50.00%". */
export function formatPercent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}
