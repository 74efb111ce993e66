import { describe, expect, test } from 'vitest';
import { describeRule, getRuleSet, judge, RULE_SETS } from './index.ts';

// Row against column, in the order of the moves: the verb when the row wins,
// "-" when it loses, and "=" for a tie.
const TABLES = {
  mrpnz: {
    Monkey: ['=', 'unplugs', '-', 'fools', '-'],
    Robot: ['-', '=', '-', 'chokes', 'crushes'],
    Pirate: ['skewers', 'drowns', '=', '-', '-'],
    Ninja: ['-', '-', 'karate chops', '=', 'decapitates'],
    Zombie: ['savages', '-', 'eats', '-', '='],
  },
  rpsls: {
    Rock: ['=', '-', 'crushes', 'crushes', '-'],
    Paper: ['covers', '=', '-', '-', 'disproves'],
    Scissors: ['-', 'cuts', '=', 'decapitates', '-'],
    Lizard: ['-', 'eats', '-', '=', 'poisons'],
    Spock: ['vaporizes', '-', 'smashes', '-', '='],
  },
  rps: {
    Rock: ['=', '-', 'crushes'],
    Paper: ['covers', '=', '-'],
    Scissors: ['-', 'cuts', '='],
  },
};

function expectedOutcome(table, first, second) {
  const names = Object.keys(table);
  const cell = (row, column) => table[row][names.indexOf(column)];
  if (cell(first, second) === '=') return { winner: null, sentence: null };
  if (cell(first, second) === '-') {
    return { winner: 1, sentence: `${second} ${cell(second, first)} ${first}` };
  }
  return { winner: 0, sentence: `${first} ${cell(first, second)} ${second}` };
}

describe.each(RULE_SETS)('$name', (ruleSet) => {
  const table = TABLES[ruleSet.id];
  const names = Object.keys(table);

  test('lists its moves in order, each with a letter of its own', () => {
    expect(ruleSet.moves.map((move) => move.name)).toEqual(names);
    expect(new Set(ruleSet.moves.map((move) => move.key)).size).toBe(names.length);
  });

  test('has one rule for each pair of moves', () => {
    expect(ruleSet.rules).toHaveLength((names.length * (names.length - 1)) / 2);
  });

  test.each(names.flatMap((first) => names.map((second) => [first, second])))(
    '%s against %s ends as the table says',
    (first, second) => {
      const { winner, rule } = judge(ruleSet, [first.toLowerCase(), second.toLowerCase()]);
      const sentence = rule && describeRule(ruleSet, rule);
      expect({ winner, sentence }).toEqual(expectedOutcome(table, first, second));
    },
  );
});

test('a move from another rule set is an error, even against itself', () => {
  expect(() => judge(getRuleSet('rps'), ['spock', 'spock'])).toThrow('"spock" is not a move');
});
