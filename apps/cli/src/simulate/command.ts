import { startSimulation } from '@moropinzee/computer';
import { roundsIn, type RuleSet } from '@moropinzee/rules';
import type { Command } from 'commander';
import { rulesArgument, wholeNumber } from '../arguments.ts';
import { chooseStrategy, randomFor, seedOption, strategyHelp } from '../computer-options.ts';
import { withTerminal } from '../terminal/terminal.ts';
import { progressBar } from './progress.ts';
import { reportAsJson, reportAsLines } from './report.ts';
import { runRounds } from './run.ts';

/** What a shell reports for a program that Ctrl-C has stopped. */
const INTERRUPTED = 130;

type Options = {
  readonly rounds: number;
  readonly player: string;
  readonly vs: string;
  readonly seed?: number;
  readonly json?: true;
};

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('Test the theory that nobody does better or worse than 50% against random play.')
    .addArgument(rulesArgument())
    .requiredOption('--rounds <number>', 'how many rounds to play', wholeNumber(1))
    .requiredOption('--player <strategy>', 'the side whose results are counted')
    .option('--vs <strategy>', 'its opponent', 'random')
    .addOption(seedOption())
    .option('--json', 'print the result as one line of JSON')
    .addHelpText('after', strategyHelp)
    .action(simulate);
}

function simulate(ruleSet: RuleSet, options: Options, command: Command): Promise<void> {
  const player = chooseStrategy(command, ruleSet, options.player);
  const opponent = chooseStrategy(command, ruleSet, options.vs);
  const simulation = startSimulation({
    ruleSet,
    player: player.strategy,
    opponent: opponent.strategy,
    random: randomFor(options.seed),
  });

  return withTerminal(async (terminal) => {
    const progress = progressBar(process.stderr);
    await runRounds(simulation, options.rounds, terminal.ended, progress.show);
    progress.clear();

    const tally = simulation.tally();
    const result = { ruleSet, player: player.name, vs: opponent.name, tally };
    const report = options.json ? [reportAsJson(result)] : reportAsLines(result);
    for (const line of report) terminal.say(line);
    if (roundsIn(tally) < options.rounds) process.exitCode = INTERRUPTED;
  });
}
