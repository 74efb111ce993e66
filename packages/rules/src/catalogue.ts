import type { RuleSet } from './rule-set.ts';
import { mrpnz } from './rule-sets/mrpnz.ts';
import { rps } from './rule-sets/rps.ts';
import { rpsls } from './rule-sets/rpsls.ts';

export const RULE_SETS: readonly RuleSet[] = [mrpnz, rpsls, rps];

export const DEFAULT_RULE_SET: RuleSet = mrpnz;

export function findRuleSet(id: string): RuleSet | undefined {
  return RULE_SETS.find((ruleSet) => ruleSet.id === id);
}

/** For ids that were checked on their way in. Throws on any other. */
export function getRuleSet(id: string): RuleSet {
  const ruleSet = findRuleSet(id);
  if (!ruleSet) throw new RangeError(`There is no rule set called "${id}".`);
  return ruleSet;
}
