import { countRound, EMPTY_TALLY, getRuleSet, RULE_SETS, seededRandom } from '@moropinzee/rules';
import { describe, expect, test } from 'vitest';
import { payoffOf, positionsOf } from '../payoff.ts';
import { randomPlayer } from '../player.ts';
import { reader } from '../testing/reader.ts';
import { CHARACTER_RUNG, CHARACTERS, LEARNER_RUNG, rungResult } from './index.ts';

const TRIES = 400;
/** Two scripts can tie for ever. */
const MOST_ROUNDS = 200;

/** Never draws a slip. */
const steady = (bound) => bound - 1;

function shareCleared(ruleSet, character, strategy) {
  const payoff = payoffOf(ruleSet);
  const random = seededRandom(1);
  let cleared = 0;
  for (let seed = 0; seed < TRIES; seed += 1) {
    const [person, computer] = [
      strategy(ruleSet, random),
      character.meet(ruleSet, seed).player(random),
    ];
    let tally = EMPTY_TALLY;
    for (let round = 0; round < MOST_ROUNDS && !rungResult(CHARACTER_RUNG, tally); round += 1) {
      const [mine, theirs] = [person.pick(), computer.pick()];
      person.observe(mine, theirs);
      computer.observe(theirs, mine);
      tally = countRound(tally, 0, [1, null, 0][payoff(mine, theirs) + 1]);
    }
    if (rungResult(CHARACTER_RUNG, tally) === 'cleared') cleared += 1;
  }
  return cleared / TRIES;
}

/** Knows one try by heart, and plays a perfect answer to it whatever happens. */
function byHeart(character, seedOf) {
  return (ruleSet, random) => {
    const payoff = payoffOf(ruleSet);
    const known = character.meet(ruleSet, seedOf(random)).player(steady);
    return {
      pick() {
        const due = known.pick();
        return positionsOf(ruleSet).find((move) => payoff(move, due) > 0);
      },
      observe: (mine, theirs) => known.observe(theirs, mine),
    };
  };
}

describe.each(RULE_SETS)('in $id', (ruleSet) => {
  describe.each(CHARACTERS)('against $name', (character) => {
    test('a guesser clears under 15% of rungs', () => {
      expect(shareCleared(ruleSet, character, randomPlayer)).toBeLessThan(0.15);
    });

    test('a reader clears over 70%', () => {
      expect(shareCleared(ruleSet, character, reader)).toBeGreaterThan(0.7);
    });

    test("another try's answer clears under 60%", () => {
      const rote = byHeart(character, (random) => random(2 ** 32));
      expect(shareCleared(ruleSet, character, rote)).toBeLessThan(0.6);
    });
  });
});

test('a stored seed keeps its particulars', () => {
  const told = ['mrpnz', 'rps'].flatMap((rules) =>
    CHARACTERS.map((character) => character.meet(getRuleSet(rules), 2026).habit),
  );
  expect(told).toMatchInlineSnapshot(`
    [
      "Bruno favoured Zombie. About 1 move in 5 was random.",
      "Dizzy went round Pirate, Robot, Zombie. About 1 move in 20 was random.",
      "Polly answered your last move with one that beats it. About 1 move in 10 was random.",
      "Lucky kept a move that won, and otherwise took the next of Monkey, Ninja, Pirate, Robot, Zombie. About 1 move in 10 was random.",
      "Vixen answered your last move with one that loses to it, then went round Pirate, Robot, Zombie, swapping whenever you won 3 in a row.",
      "Bruno favoured Paper. About 1 move in 5 was random.",
      "Dizzy went round Paper, Scissors, Rock. About 1 move in 20 was random.",
      "Polly copied your last move. About 1 move in 10 was random.",
      "Lucky kept a move that won, and otherwise took the next of Rock, Scissors, Paper. About 1 move in 10 was random.",
      "Vixen answered your last move with one that beats it, then went round Paper, Scissors, Rock, swapping whenever you won 3 in a row.",
    ]
  `);
});

test.each([
  [CHARACTER_RUNG, 9, 4, null],
  [CHARACTER_RUNG, 10, 4, 'cleared'],
  [CHARACTER_RUNG, 9, 5, 'lost'],
  [LEARNER_RUNG, 9, 9, null],
  [LEARNER_RUNG, 9, 10, 'lost'],
])('%j at %i wins and %i losses is %s', (rung, wins, losses, result) => {
  expect(rungResult(rung, { wins, losses, ties: 30 })).toBe(result);
});
