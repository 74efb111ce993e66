import { DEFAULT_RULE_SET, plainText, RULE_SETS, type RuleSet } from '@moropinzee/rules';
import { Argument, InvalidArgumentError } from 'commander';
import { oneOfThese } from './wording.ts';

/** Plain digits, or thousands set apart as in 1,000,000. */
const WHOLE_NUMBER = /^-?(\d+|\d{1,3}([,_ ]\d{3})+)$/;

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (typed: string) => number {
  return (typed) => {
    const value = WHOLE_NUMBER.test(typed.trim()) ? Number(typed.replace(/[,_ ]/g, '')) : NaN;
    if (value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `from ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** An http or https address, as that of a home page: no query, and a slash at the end. */
export function homeUrl(typed: string): string {
  const url = URL.canParse(typed.trim()) ? new URL(typed.trim()) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new InvalidArgumentError('Give an address that begins with http:// or https://.');
  }
  return `${url.origin}${url.pathname.replace(/\/*$/, '/')}`;
}

export function rulesArgument(offered: readonly RuleSet[] = RULE_SETS): Argument {
  const ids = oneOfThese(offered.map(({ id }) => id));
  return new Argument('[rules]', ids)
    .default(DEFAULT_RULE_SET, DEFAULT_RULE_SET.id)
    .argParser((typed) => {
      const ruleSet = offered.find(({ id }) => id === plainText(typed));
      if (!ruleSet) throw new InvalidArgumentError(`Give ${ids}.`);
      return ruleSet;
    });
}
