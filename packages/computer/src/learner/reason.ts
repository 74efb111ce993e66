import { moveAt, type RuleSet } from '@moropinzee/rules';

/** What a pick relied on. Plain data: store it as JSON, and word it with `describeReason`. */
export type Reason =
  | { readonly kind: 'guess' }
  | {
      readonly kind: 'habit';
      readonly move: number;
      readonly times: number;
      readonly outOf: number;
    };

/** The reason as a sentence to the Learner's opponent, for after the round. */
export function describeReason(ruleSet: RuleSet, reason: Reason): string {
  if (reason.kind === 'guess') return 'I was guessing.';
  const { name } = moveAt(ruleSet, reason.move);
  return `After a round like the one before, you played ${name} ${reason.times} times in ${reason.outOf}.`;
}
