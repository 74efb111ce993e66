import { learner } from '@moropinzee/computer';
import type { RuleSet } from '@moropinzee/rules';
import type { Command } from 'commander';
import { rulesArgument } from '../arguments.ts';
import { randomFor, seedOption } from '../computer-options.ts';
import { helpSection } from '../help.ts';
import { withTerminal } from '../terminal/terminal.ts';
import { answerLines } from './answers.ts';

const LINES = [
  'new        Starts a game',
  'MOVE       Your move in the round just played',
  "MOVE MOVE  The Learner's move and then yours, to replay a recorded game",
];

export function addBot(program: Command): void {
  program
    .command('bot')
    .description("Answer each line of standard input with the Learner's next move.")
    .addArgument(rulesArgument())
    .addOption(seedOption())
    .addHelpText('after', helpSection('Lines:', LINES))
    .action((ruleSet: RuleSet, { seed }: { readonly seed?: number }) => {
      const random = randomFor(seed);
      return withTerminal((terminal) =>
        answerLines(terminal, ruleSet, () => learner(ruleSet, random)),
      );
    });
}
