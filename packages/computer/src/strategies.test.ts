import { getRuleSet, judge, moveAt, RULE_SETS, seededRandom } from '@moropinzee/rules';
import { describe, expect, test } from 'vitest';
import { randomPlayer, type Player } from './player.ts';
import { findStrategy, readStrategy, strategiesFor } from './strategies.ts';

const rps = getRuleSet('rps');

function start(name: string, ruleSet = rps): Player {
  const strategy = findStrategy(ruleSet, name);
  if (!strategy) throw new Error(`No strategy is called ${name}.`);
  return strategy(ruleSet, seededRandom(1));
}

function picksAgainst(player: Player, others: number[]): number[] {
  return others.map((other) => {
    const own = player.pick();
    player.observe(own, other);
    return own;
  });
}

test('a rule set lists its own moves among the strategies', () => {
  const names = strategiesFor(rps).map(({ name }) => name);
  expect(names.join(' ')).toBe(
    'random rock paper scissors cycle copy beat-last bruno dizzy polly lucky vixen learner',
  );
});

test('a name is found whatever its case and spacing', () => {
  expect(findStrategy(rps, ' RANDOM\r')).toBe(randomPlayer);
  expect(findStrategy(rps, 'Beat Last')).toBeDefined();
});

test.each(['', ',', 'monkey', 'constructor', 'rock,monkey', 'rock,copy', 'rps'])(
  '"%s" is no strategy for the classic game',
  (name) => {
    expect(findStrategy(rps, name)).toBeUndefined();
  },
);

test("a move's name always plays that move", () => {
  expect(picksAgainst(start('paper'), [0, 1, 2])).toEqual([1, 1, 1]);
});

test.each(['rock,paper,rock', ' Rock, PAPER ,rock,\r\n', 'r p r', '1;2;1', 'ｒ，ｐ、ｒ'])(
  '%j plays those moves in order, over and over',
  (typed) => {
    expect(readStrategy(rps, typed)?.name).toBe('rock,paper,rock');
    expect(picksAgainst(start(typed), [2, 2, 2, 2, 2])).toEqual([0, 1, 0, 0, 1]);
  },
);

test('a character gets new particulars from each seed', () => {
  const commonest = Array.from({ length: 20 }, (_, seed) => {
    const bruno = findStrategy(rps, 'Bruno')(rps, seededRandom(seed));
    return picksAgainst(bruno, Array(31).fill(0)).toSorted((one, other) => one - other)[15];
  });
  expect(new Set(commonest).size).toBe(3);
});

test('cycle plays the moves in order and starts again', () => {
  expect(picksAgainst(start('cycle'), [0, 0, 0, 0])).toEqual([0, 1, 2, 0]);
});

test("copy plays the opponent's last move", () => {
  expect(picksAgainst(start('copy'), [2, 0, 1, 1]).slice(1)).toEqual([2, 0, 1]);
});

describe.each(RULE_SETS)('in $id', (ruleSet) => {
  test("beat-last beats the opponent's last move", () => {
    const player = start('beat-last', ruleSet);
    ruleSet.moves.forEach((move, position) => {
      player.observe(0, position);
      expect(judge(ruleSet, [moveAt(ruleSet, player.pick()).id, move.id]).winner).toBe(0);
    });
  });
});
