import type { RuleSet } from '@moropinzee/rules';
import type { PlayedRound } from '../memory.ts';
import { payoffOf, positionsOf } from '../payoff.ts';
import { situationKey, situationOf, type Habit, type Situation } from './habit.ts';
import { responsesAfter, roundAfter, type Round } from './round.ts';

export type Occasion = {
  /** From 0. */
  readonly round: number;
  readonly made: number;
  /** The response that each move would have been. */
  readonly open: readonly number[];
};

/** One situation of a habit, and every time that it came up. */
export type Case = {
  readonly habit: Habit;
  readonly key: number;
  readonly situation: Situation;
  readonly occasions: Occasion[];
};

/** Sorts a finished game's rounds by the situation that each was played in. */
export function casesOf(ruleSet: RuleSet, habit: Habit, played: readonly PlayedRound[]): Case[] {
  const payoff = payoffOf(ruleSet);
  const moves = positionsOf(ruleSet);
  const cases = new Map<number, Case>();
  const rounds: Round[] = [];

  for (const [human, computer] of played) {
    const round = roundAfter(payoff, rounds.at(-1), human, computer);
    const key = situationKey(habit, rounds);
    const made = round[habit.target];
    if (key !== undefined && made !== undefined) {
      const situation = situationOf(habit, rounds);
      const found = cases.get(key) ?? { habit, key, situation, occasions: [] };
      const open = responsesAfter(payoff, moves, rounds.at(-1))[habit.target];
      found.occasions.push({ round: rounds.length, made, open });
      cases.set(key, found);
    }
    rounds.push(round);
  }
  return [...cases.values()];
}
