import type { Random } from '@moropinzee/rules';
import { OPENING_ROUNDS } from '../learner/crowd.ts';
import { learner } from '../learner/learner.ts';
import type { Prior } from '../learner/prior.ts';
import { sum } from '../learner/vector.ts';
import { payoffOf } from '../payoff.ts';
import { RECORDED_RULE_SET, type RecordedGame } from './recorded-game.ts';
import { trainPrior } from './train.ts';

/** (wins - losses) / rounds, with its standard error over games. It is not a live win rate. */
export type ReplayScore = { readonly mean: number; readonly error: number };

const FOLDS = 5;

/** Scores each fifth of `scored` with a prior trained on the other four and on `extra`. */
export function crossValidate(
  scored: readonly RecordedGame[],
  extra: readonly RecordedGame[],
  random: Random,
): { wholeGame: ReplayScore; opening: ReplayScore } {
  const results: number[][] = [];
  for (let fold = 0; fold < FOLDS; fold += 1) {
    const heldOut = scored.filter((_, index) => index % FOLDS === fold);
    const others = scored.filter((_, index) => index % FOLDS !== fold);
    const prior = trainPrior([...others, ...extra], random);
    results.push(...heldOut.map((game) => replay(game, prior, random)));
  }
  return {
    wholeGame: scoreOf(results),
    opening: scoreOf(results.map((payoffs) => payoffs.slice(0, OPENING_ROUNDS))),
  };
}

/** What the Learner's pick would have earned in each round, given the recorded rounds before it. */
function replay(game: RecordedGame, prior: Prior, random: Random): number[] {
  const payoff = payoffOf(RECORDED_RULE_SET);
  const player = learner(RECORDED_RULE_SET, random, prior);
  return game.map(([human, computer]) => {
    const earned = payoff(player.pick(), human);
    player.observe(computer, human);
    return earned;
  });
}

function scoreOf(games: readonly number[][]): ReplayScore {
  const rounds = sum(games.map((payoffs) => payoffs.length));
  const mean = sum(games.map(sum)) / rounds;
  const squares = games.map((payoffs) => (sum(payoffs) - mean * payoffs.length) ** 2);
  return { mean, error: Math.sqrt(sum(squares)) / rounds };
}
