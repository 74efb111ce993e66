import { describe, expect, test } from 'vitest';
import { changeSettings, finish, phaseOf, pick, rematch, resign, sit } from '../index.ts';
import { accepted, fullRoom, picked, played, waitingRoom } from '../testing/rooms.ts';

const ann = { player: 'ann', match: 1 };
const bob = { player: 'bob', match: 1 };
const finishedRoom = () => played(fullRoom({ firstTo: 1 }), 'rock', 'scissors');

describe('picking', () => {
  test('a tie adds a round and no point', () => {
    const { match, tally } = played(fullRoom(), 'rock', 'rock');
    expect(match).toMatchObject({ round: 2, score: [0, 0], ties: 1, picks: [null, null] });
    expect(tally).toMatchObject({ rounds: 1, ties: 1 });
  });

  test('the match ends on its last round when a seat reaches the target', () => {
    const room = played(played(fullRoom(), 'rock', 'paper'), 'paper', 'scissors');
    expect(room.match).toMatchObject({ round: 2, ending: { winner: 1, by: 'score' } });
    expect(room.tally).toEqual({ rounds: 2, wins: [0, 2], ties: 0, matches: 1, matchWins: [0, 1] });
  });

  test('the host’s early pick stands when the first guest arrives', () => {
    const early = picked(waitingRoom(), 'ann', 'rock');
    const room = picked(accepted(sit(early, { player: 'bob', name: 'Bob' }, 0)), 'bob', 'paper');
    expect(room.matchNumber).toBe(1);
    expect(room.match.last).toEqual({ round: 1, moves: ['rock', 'paper'], winner: 1 });
  });

  test.each([
    ['still hidden', picked(fullRoom(), 'ann', 'rock')],
    ['revealed', played(fullRoom(), 'rock', 'paper')],
    ['the last of the match', finishedRoom()],
  ])('a pick that is %s can be repeated but not changed', (_, room) => {
    expect(pick(room, { ...ann, round: 1, move: 'rock' }, 5)).toBe(room);
    expect(pick(room, { ...ann, round: 1, move: 'paper' }, 5).code).toBe('already-picked');
  });

  test.each([
    ['stale', { round: 2 }],
    ['stale', { match: 2 }],
    ['invalid', { move: 'spock' }],
    ['not-seated', { player: 'eve' }],
  ])('a pick is refused as %s with %j', (code, change) => {
    expect(pick(fullRoom(), { ...ann, round: 1, move: 'rock', ...change }, 0).code).toBe(code);
  });

  test('a room is no larger after 10,000 rounds than the digits of its counters', () => {
    let room = played(fullRoom({ firstTo: null }), 'rock', 'paper');
    const sizeOf = () => JSON.stringify(room).replace(/\d+/g, '0').length;
    const first = sizeOf();
    for (let round = 1; round < 10_000; round++) room = played(room, 'rock', 'paper');
    expect(room.match.score).toEqual([0, 10_000]);
    expect(sizeOf()).toBe(first);
  });
});

describe('ending early', () => {
  test('resigning gives the match away and shows no hidden pick', () => {
    const { match } = accepted(resign(picked(fullRoom(), 'bob', 'rock'), ann, 0));
    expect(match).toMatchObject({ last: null, picks: [null, null] });
    expect(match.ending).toEqual({ winner: 1, by: 'resignation' });
  });

  test('finishing an open-ended match gives it to the leader, or to nobody', () => {
    const level = fullRoom({ firstTo: null });
    expect(finish(level, bob, 0).match.ending).toEqual({ winner: null, by: 'finished' });
    expect(finish(played(level, 'paper', 'rock'), bob, 0).match.ending.winner).toBe(0);
  });

  test('a match with a target cannot be finished early', () => {
    expect(finish(fullRoom(), ann, 0).code).toBe('not-allowed');
  });
});

describe('rematch', () => {
  test('it starts when both have asked, and late requests do nothing', () => {
    const asked = accepted(rematch(finishedRoom(), ann, 0));
    expect(phaseOf(rematch(asked, ann, 0))).toBe('over');

    const started = accepted(rematch(asked, bob, 0));
    expect(started).toMatchObject({ matchNumber: 2, match: { round: 1, last: null } });
    expect(started.tally.matches).toBe(1);
    expect(rematch(started, bob, 0)).toBe(started);
    expect(resign(started, bob, 0).code).toBe('stale');
  });

  test('new settings withdraw the guest’s request and wait to be accepted', () => {
    const asked = accepted(rematch(finishedRoom(), bob, 0));
    const proposed = accepted(changeSettings(asked, { ...ann, changes: { rules: 'rpsls' } }, 0));
    const hostAsked = accepted(rematch(proposed, ann, 0));
    expect(hostAsked.match).toMatchObject({ rules: 'rps', ending: { winner: 0 } });

    expect(rematch(hostAsked, { ...bob, terms: asked.terms }, 0).code).toBe('stale');
    expect(rematch(hostAsked, { ...bob, terms: hostAsked.terms }, 0).match.rules).toBe('rpsls');
  });
});

describe('settings', () => {
  test('only the host changes them, and not during a match', () => {
    const changes = { firstTo: 4 };
    expect(changeSettings(finishedRoom(), { ...bob, changes }, 0).code).toBe('not-allowed');
    expect(changeSettings(fullRoom(), { ...ann, changes }, 0).code).toBe('not-allowed');
  });

  test('an early pick survives a new length but not new rules', () => {
    const early = picked(waitingRoom(), 'ann', 'rock');
    const longer = changeSettings(early, { ...ann, changes: { firstTo: null } }, 0);
    expect(longer.match).toMatchObject({ firstTo: null, picks: ['rock', null] });

    const command = { ...ann, changes: { rules: 'mrpnz' } };
    const other = changeSettings(early, command, 0);
    expect(other).toMatchObject({ matchNumber: 2, match: { picks: [null, null] } });
    expect(changeSettings(other, command, 0)).toBe(other);
  });
});
