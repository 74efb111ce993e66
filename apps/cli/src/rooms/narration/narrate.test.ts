import { expect, test } from 'vitest';
import { narrate } from './narrate.ts';

const seat = (name, picked = false) => ({ name, picked });
const tally = (rounds) => ({ rounds, matches: 0, matchWins: [0, 0] });

const START = {
  rules: 'rps',
  firstTo: 9,
  timerSeconds: null,
  stake: null,
  phase: 'playing',
  you: 1,
  seats: [seat('Ann'), seat('Bob')],
  yourPick: null,
  match: 1,
  round: 1,
  score: [0, 0],
  last: null,
  winner: null,
  endedBy: null,
  rematch: [false, false],
  tally: tally(0),
};
const OVER = { ...START, phase: 'over', winner: 0, endedBy: 'score' };

const told = (before, after) => narrate(before, after).flatMap(({ lines }) => lines);

test('a view that is sent again tells nothing', () => {
  expect(told(OVER, structuredClone(OVER))).toEqual([]);
});

test('after a gap, the last round is told with a count of those before it', () => {
  const last = { round: 3, moves: [null, 'rock'], winner: 1 };
  const seats = [seat('Ann', true), seat('Bob')];
  expect(told(START, { ...START, round: 4, score: [0, 3], last, seats, tally: tally(3) })).toEqual([
    '2 rounds went by unseen.',
    'Round 3: Ann ran out of time, Bob played Rock.',
    'You win the round. Score: Ann 0, Bob 3.',
    'Ann has picked.',
  ]);
});

test("the host's new settings are told before the rematch that they are for", () => {
  const proposal = { rules: 'rpsls', firstTo: null, timerSeconds: 1, stake: 'Lunch' };
  expect(told(OVER, { ...OVER, proposal, rematch: [true, false] })).toEqual([
    'Settings for a rematch: Rock-Paper-Scissors-Lizard-Spock, open-ended, 1 second a round. Stake: Lunch',
    'Ann wants a rematch.',
  ]);
});

test('a new name is told', () => {
  expect(told(START, { ...START, seats: [seat('Annie'), seat('Bob')] })).toEqual([
    'Ann is now called Annie.',
  ]);
});

test.each([
  [{ winner: 1, endedBy: 'coin-toss' }, 'You win the match on a coin toss.'],
  [{ winner: null, endedBy: 'voided' }, 'The match is void.'],
])('the ending %j has its own sentence', (ending, sentence) => {
  expect(told(START, { ...OVER, ...ending })).toEqual([sentence]);
});
