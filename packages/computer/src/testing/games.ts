import { oneOf, seededRandom, type RuleSet } from '@moropinzee/rules';
import type { PlayedRound } from '../memory.ts';
import { payoffOf, positionsOf } from '../payoff.ts';
import type { Strategy } from '../player.ts';

/** The moves that a habit allows after a round; `payoff` judges the first move against the second. */
type Rule = (
  move: number,
  last: { own: number; other: number },
  payoff: (move: number, against: number) => number,
) => boolean;

/** Follows a rule in `percent` of rounds, and plays at random in the others. */
export function habitual(rule: Rule, percent: number): Strategy {
  return (ruleSet, random) => {
    const payoff = payoffOf(ruleSet);
    const moves = positionsOf(ruleSet);
    let allowed = moves;
    return {
      pick: () => oneOf(random(100) < percent ? allowed : moves, random),
      observe(own, other) {
        allowed = moves.filter((move) => rule(move, { own, other }, payoff));
      },
    };
  };
}

export const RULES = {
  'favours one move': (move) => move === 1,
  'never repeats': (move, { own }) => move !== own,
  'copies the last move': (move, { other }) => move === other,
  'plays what beats the last move': (move, { other }, payoff) => payoff(move, other) > 0,
  'plays what beats their own last move': (move, { own }, payoff) => payoff(move, own) > 0,
  'stays after a win and otherwise copies': (move, { own, other }, payoff) =>
    payoff(own, other) > 0 ? move === own : move === other,
} satisfies Record<string, Rule>;

export function playGame(
  ruleSet: RuleSet,
  [human, computer]: readonly [Strategy, Strategy],
  rounds: number,
  seed: number,
): PlayedRound[] {
  const random = seededRandom(seed);
  const [first, second] = [human(ruleSet, random), computer(ruleSet, random)];
  return Array.from({ length: rounds }, () => {
    const round: PlayedRound = [first.pick(), second.pick()];
    first.observe(round[0], round[1]);
    second.observe(round[1], round[0]);
    return round;
  });
}

/** The computer's wins less its losses, for each round. */
export function computerReturn(ruleSet: RuleSet, rounds: readonly PlayedRound[]): number {
  const payoff = payoffOf(ruleSet);
  return (
    rounds.reduce((net, [human, computer]) => net + payoff(computer, human), 0) / rounds.length
  );
}
