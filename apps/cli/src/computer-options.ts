import { randomInt } from 'node:crypto';
import { findStrategy, strategiesFor, type Strategy } from '@moropinzee/computer';
import {
  DEFAULT_RULE_SET,
  findMove,
  seededRandom,
  type Random,
  type RuleSet,
} from '@moropinzee/rules';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { helpSection } from './help.ts';
import { oneOfThese } from './wording.ts';

/** As many bits, with the sign, as a number holds exactly. */
const SEED_BITS = 54;

export function seedOption(): Option {
  return new Option('--seed <number>', 'any whole number; makes the computer repeatable').argParser(
    (typed) => {
      if (!/^[-+]?\d+$/.test(typed.trim())) throw new InvalidArgumentError('Give a whole number.');
      return Number(BigInt.asIntN(SEED_BITS, BigInt(typed)));
    },
  );
}

export function randomFor(seed: number | undefined): Random {
  return seed === undefined ? (bound) => randomInt(bound) : seededRandom(seed);
}

/** The names depend on the rule set, so they are checked only once the whole line is parsed. */
export function chooseStrategy(command: Command, ruleSet: RuleSet, typed: string): Strategy {
  const strategy = findStrategy(ruleSet, typed);
  if (strategy) return strategy;
  const names = oneOfThese(strategiesFor(ruleSet).map(({ name }) => name));
  return command.error(`error: ${ruleSet.id} has no strategy '${typed}'. Give ${names}.`);
}

export function strategyHelp(): string {
  const general = strategiesFor(DEFAULT_RULE_SET).filter(
    ({ name }) => !findMove(DEFAULT_RULE_SET, name),
  );
  const rows = [...general, { name: 'MOVE', description: 'Always plays the move of that name' }];
  const lines = rows.map(({ name, description }) => `${name.padEnd(11)}${description}`);
  return helpSection('Strategies:', lines);
}
