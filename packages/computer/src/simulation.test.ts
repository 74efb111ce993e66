import { getRuleSet, roundsIn, RULE_SETS, seededRandom, winRate } from '@moropinzee/rules';
import { expect, test } from 'vitest';
import { randomPlayer, type Strategy } from './player.ts';
import { startSimulation, type Simulation } from './simulation.ts';
import { strategiesFor } from './strategies.ts';

const rps = getRuleSet('rps');

function againstRandom(player: Strategy, ruleSet = rps): Simulation {
  return startSimulation({ ruleSet, player, opponent: randomPlayer, random: seededRandom(7) });
}

test("the tally is the player's", () => {
  const simulation = startSimulation({
    ruleSet: rps,
    player: () => ({ pick: () => 1, observe: () => {} }),
    opponent: () => ({ pick: () => 0, observe: () => {} }),
    random: seededRandom(1),
  });
  simulation.play(5);
  expect(simulation.tally()).toEqual({ wins: 5, losses: 0, ties: 0 });
});

test('playing in slices gives the same game as playing at once', () => {
  const sliced = againstRandom(randomPlayer);
  const whole = againstRandom(randomPlayer);
  for (const rounds of [1, 0, 299, 700]) sliced.play(rounds);
  whole.play(1000);
  expect(sliced.tally()).toEqual(whole.tally());
});

test('a tally does not change when more rounds are played', () => {
  const simulation = againstRandom(randomPlayer);
  simulation.play(10);
  const early = simulation.tally();
  simulation.play(10);
  expect(roundsIn(early)).toBe(10);
});

test.each(RULE_SETS)('in $id every strategy wins about half against Random', (ruleSet) => {
  for (const { name, strategy } of strategiesFor(ruleSet)) {
    const simulation = againstRandom(strategy, ruleSet);
    simulation.play(3000);
    expect(Math.abs(winRate(simulation.tally()) - 0.5), name).toBeLessThan(0.04);
  }
});
