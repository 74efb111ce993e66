import type { RuleSet } from '@moropinzee/rules';

/** A habit too strong to put down to luck. */
export type Tell = {
  /** Addressed to the person, with the counts in it. */
  readonly sentence: string;
  readonly times: number;
  readonly outOf: number;
  /** How many of the `outOf` a random player would average. */
  readonly expected: number;
};

const FALSE_ALARM_RATE = 0.05;

/** The person's tells, strongest first. Often there are none. */
export function findTells(
  ruleSet: RuleSet,
  rounds: readonly (readonly [human: number, computer: number])[],
): Tell[] {
  const outOf = rounds.length;
  const expected = outOf / ruleSet.moves.length;
  // Hoeffding's bound, shared between the moves.
  const margin = Math.sqrt((outOf * Math.log(ruleSet.moves.length / FALSE_ALARM_RATE)) / 2);
  return ruleSet.moves
    .map(({ name }, move) => {
      const times = rounds.filter(([human]) => human === move).length;
      return { sentence: `You played ${name} ${times} times in ${outOf}.`, times, outOf, expected };
    })
    .filter(({ times }) => times > expected + margin)
    .toSorted((a, b) => b.times - a.times);
}
