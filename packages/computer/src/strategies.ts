import { plainText, type RuleSet } from '@moropinzee/rules';
import { learner } from './learner/index.ts';
import type { Strategy } from './player.ts';
import { LEARNER_LISTING, simpleStrategiesFor, type NamedStrategy } from './simple-strategies.ts';

/** Every strategy that can play a rule set, in the order of a menu. */
export function strategiesFor(ruleSet: RuleSet): NamedStrategy[] {
  return [...simpleStrategiesFor(ruleSet), { ...LEARNER_LISTING, strategy: learner }];
}

/** Forgives case and spacing: " Beat Last " finds `beat-last`. */
export function findStrategy(ruleSet: RuleSet, typedName: string): Strategy | undefined {
  const wanted = withoutGaps(plainText(typedName));
  return strategiesFor(ruleSet).find(({ name }) => withoutGaps(name) === wanted)?.strategy;
}

function withoutGaps(name: string): string {
  return name.replaceAll(/[\s_-]/g, '');
}
