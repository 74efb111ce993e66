import { expect, test } from 'vitest';
import { advanceRoom, sit } from '../index.ts';
import { accepted, at, fullRoom, picked, played, waitingRoom } from '../testing/rooms.ts';

const timed = { timerSeconds: 10 };
const secondRound = () => played(fullRoom(timed), 'rock', 'rock', 1000);

test('between friends the clock first starts after round 1', () => {
  expect(picked(fullRoom(timed), 'ann', 'rock').clock).toBeNull();
  expect(secondRound().clock.endsAt).toBe(11_000);
});

test('a pick made before the friend sat down starts no clock', () => {
  const early = picked(waitingRoom({ ...timed, firstTo: 3 }), 'ann', 'rock');
  const joined = accepted(sit(early, { player: 'bob', name: 'Bob' }, 0));
  const ahead = picked(picked(joined, 'bob', 'paper'), 'bob', 'paper');
  expect(advanceRoom(ahead, at(1e9))).toMatchObject({ clock: null, match: { round: 2 } });
  expect(picked(ahead, 'ann', 'rock', 1e9).clock.endsAt).toBe(1e9 + 10_000);
});

test('out of time loses the round, and not a moment sooner', () => {
  const room = picked(secondRound(), 'bob', 'paper', 5000);
  expect(advanceRoom(room, at(10_999))).toBe(room);

  const late = advanceRoom(room, at(11_000));
  expect(late.match.last).toEqual({ round: 2, moves: [null, 'paper'], winner: 1 });
  expect(late.clock.endsAt).toBe(21_000);
});

test('when both friends are out of time the clock stops until one picks', () => {
  const stopped = advanceRoom(secondRound(), at(11_000));
  expect(stopped).toMatchObject({ clock: null, match: { round: 2, score: [0, 0] } });
  expect(picked(stopped, 'ann', 'rock', 50_000).clock.endsAt).toBe(60_000);
});

test.each([
  ['quick', 'voided', 0],
  ['party', 'coin-toss', 1],
])('two no-shows end a %s match as %s', (kind, by, matches) => {
  const room = advanceRoom(fullRoom(timed, kind), at(10_000));
  expect(room).toMatchObject({ clock: null, match: { ending: { by } }, tally: { matches } });
});

test('a clock that ran through an outage gets the grace period, once', () => {
  const outage = { outageAt: 60_000, graceMs: 30_000 };
  const spared = advanceRoom(picked(secondRound(), 'bob', 'paper'), at(60_001, outage));
  expect(spared).toMatchObject({ clock: { endsAt: 90_000 }, match: { round: 2 } });
  expect(advanceRoom(spared, at(90_000, outage)).match.score).toEqual([0, 1]);
});

test('a clock that started after an outage gets no grace', () => {
  const room = picked(secondRound(), 'bob', 'paper');
  expect(advanceRoom(room, at(11_000, { outageAt: 500, graceMs: 30_000 })).match.round).toBe(3);
});
