import { judge, type RuleSet } from '@moropinzee/rules';

/** What the first move earns against the second: 1 for a win, -1 for a loss, 0 for a tie. */
export type Payoff = (move: number, against: number) => number;

/** Judges every pair once, so that a round costs one look-up. */
export function payoffOf(ruleSet: RuleSet): Payoff {
  const table = ruleSet.moves.map((move) =>
    ruleSet.moves.map((against) => {
      const { winner } = judge(ruleSet, [move.id, against.id]);
      if (winner === null) return 0;
      return winner === 0 ? 1 : -1;
    }),
  );
  return (move, against) => {
    const payoff = table[move]?.[against];
    if (payoff === undefined) {
      throw new RangeError(`${ruleSet.name} has no round of positions ${move} and ${against}.`);
    }
    return payoff;
  };
}

/** Every move of a rule set, as its position. */
export function positionsOf(ruleSet: RuleSet): number[] {
  return ruleSet.moves.map((_, position) => position);
}
