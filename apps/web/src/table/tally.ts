import type { MatchView } from '@moropinzee/game';
import { formatPercent, otherSeat, winRate, type Seat, type Tally } from '@moropinzee/rules';

export function tallyOf({ score, ties }: MatchView, seat: Seat): Tally {
  return { wins: score[seat], losses: score[otherSeat(seat)], ties };
}

export function describeTally(tally: Tally): string {
  return `Won ${tally.wins} · Lost ${tally.losses} · Tied ${tally.ties} · ${formatPercent(winRate(tally))}`;
}
