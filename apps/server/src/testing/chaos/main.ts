import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { REDIS_SERVER } from '../redis.ts';
import { runChaos } from './run.ts';

const USAGE =
  'npm run chaos -- [--store sqlite|redis] [--seed N] [--rooms N] [--kills N] [--rounds N] [--forget]';
const DEFAULTS = { seed: randomInt(1, 1e6), rooms: 200, kills: 100, rounds: 100_000 };
const PROBLEMS_SHOWN = 20;

function fail(message) {
  console.error(`${message}\nUsage: ${USAGE}`);
  process.exit(2);
}

function readArguments() {
  const valued = ['store', ...Object.keys(DEFAULTS)].map((name) => [name, { type: 'string' }]);
  try {
    return parseArgs({ options: { ...Object.fromEntries(valued), forget: { type: 'boolean' } } })
      .values;
  } catch (error) {
    return fail(error.message);
  }
}

const { store: chosen, forget, ...typed } = readArguments();
const plan = { ...DEFAULTS };
for (const [name, text] of Object.entries(typed)) {
  plan[name] = /^[1-9]\d*$/.test(text) ? Number(text) : fail(`Give --${name} a number from 1.`);
}
const possible = forget ? ['sqlite'] : ['sqlite', 'redis'];
if (chosen && !possible.includes(chosen)) fail(`Give --store ${possible.join(' or ')}.`);
const stores = chosen ? [chosen] : possible;
if (stores.includes('redis') && !REDIS_SERVER)
  fail('Install redis-server, or give --store sqlite.');

for (const store of stores) {
  console.log(`${store}: ${plan.rooms} rooms, seed ${plan.seed}`);
  const startedAt = Date.now();
  const onProgress = ({ kills, rounds }) => {
    if (kills % 10 === 0) console.log(`  ${kills} kills, ${rounds} rounds`);
  };
  const { rounds, rumbleRounds, faults, problems } = await runChaos({
    store,
    forget,
    onProgress,
    ...plan,
  });

  const harm = Object.entries(faults).map(([name, count]) => `${count} ${name}`);
  const seconds = Math.round((Date.now() - startedAt) / 1000);
  console.log(
    `${store}: ${rounds} rounds in rooms and ${rumbleRounds} in rumbles in ${seconds} s, through ${harm.join(', ')}`,
  );
  for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(`  ${problem}`);
  const onTime = problems.filter((problem) => problem.endsWith('lost on time.')).length;
  console.log(`${store}: ${problems.length} problems, of which ${onTime} are losses on time`);
  if (problems.length > 0) process.exitCode = 1;
}
