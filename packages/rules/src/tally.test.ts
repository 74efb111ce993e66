import { expect, test } from 'vitest';
import { countRound, EMPTY_TALLY, formatPercent, roundsIn, winRate } from './index.ts';

test('the win rate leaves ties out', () => {
  const tally = [1, 1, 0, null].reduce((sum, winner) => countRound(sum, 1, winner), EMPTY_TALLY);
  expect(tally).toEqual({ wins: 2, losses: 1, ties: 1 });
  expect(roundsIn(tally)).toBe(4);
  expect(formatPercent(winRate(tally))).toBe('66.67%');
});

test('with no decided round the win rate is zero', () => {
  expect(formatPercent(winRate({ wins: 0, losses: 0, ties: 3 }))).toBe('0.00%');
});
