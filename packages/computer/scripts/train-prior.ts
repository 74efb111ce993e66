import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom } from '@moropinzee/rules';
import { readGames, type RecordedGame } from '../src/training/recorded-game.ts';
import { crossValidate, type ReplayScore } from '../src/training/replay.ts';
import { compareReturning } from '../src/training/returning.ts';
import { trainPrior } from '../src/training/train.ts';

const USAGE = `Usage: tsx packages/computer/scripts/train-prior.ts [--score | --returning] GAMES.jsonl...

Trains the Learner's prior on every file, and writes it to src/learner/prior.json.
With --score, writes nothing and prints the five-fold replay score of the first file;
the other files are then used for training only. --returning does likewise, and prints what
remembering a person adds to that score.`;

const PRIOR_FILE = new URL('../src/learner/prior.json', import.meta.url);

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function gamesIn(path: string): RecordedGame[] {
  try {
    const games = readGames(readFileSync(path, 'utf8'));
    if (games.flat().length === 0) throw new Error('There are no rounds in it.');
    return games;
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`, { cause: error });
  }
}

function formatScore({ mean, error }: ReplayScore): string {
  return `${mean.toFixed(3)} ± ${error.toFixed(3)}`;
}

function main(): void {
  const { values, positionals } = parseArgs({
    options: { score: { type: 'boolean' }, returning: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [first, ...others] = positionals.map(gamesIn);
  if (!first) throw new Error(USAGE);

  const random = seededRandom(1);
  if (values.score) {
    const { wholeGame, opening } = crossValidate(first, others.flat(), random);
    console.log(`Whole game:      ${formatScore(wholeGame)}`);
    console.log(`First 20 rounds: ${formatScore(opening)}`);
  } else if (values.returning) {
    for (const { name, stranger, gain } of compareReturning(first, others.flat(), random)) {
      console.log(`${name}: ${formatScore(gain)} more than a stranger's ${formatScore(stranger)}`);
    }
  } else {
    const prior = trainPrior([...first, ...others.flat()], random);
    writeFileSync(PRIOR_FILE, `${JSON.stringify(prior, null, 2)}\n`);
    console.log(`Wrote ${PRIOR_FILE.pathname}`);
  }
}

try {
  main();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
