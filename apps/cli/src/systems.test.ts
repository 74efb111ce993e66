import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playRound, seatedPair } from '../../server/src/testing/players.ts';
import { REDIS_SERVER } from '../../server/src/testing/redis.ts';
import { redisDatabase, spawnedServer } from '../../server/src/testing/servers.ts';
import { BIN, ROOT, run, startProgram } from './testing/processes.ts';

/** An environment in which Node says this of itself. */
function claiming(owner, property, value) {
  const script = `Object.defineProperty(${owner}, '${property}', { value: '${value}' })`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
}

test.each([
  ['18.19.1', join(ROOT, 'scripts/start.js')],
  ['20.18.0', BIN],
  ['22.11.0', BIN],
])('Node %s is told in one line which one to install', async (version, script) => {
  const env = claiming('process.versions', 'node', version);
  const { code, errors } = await startProgram(process.execPath, [script, '--help'], { env }).ended;
  expect(code).toBe(1);
  expect(errors).toMatch(new RegExp(`^Moropinzee needs Node 20.19.* is ${version}. Install .+\n$`));
});

describe('where libsql has no build', () => {
  const env = claiming('process', 'arch', 's390x');

  test('the server names the cause and the remedy in one line', async () => {
    const { status, message } = await spawnedServer({ env }).catch((failure) => failure);
    expect(status).toBe(1);
    expect(message).toMatch(/^.*libsql.* s390x.* --redis\.\n$/);
  });

  test.skipIf(!REDIS_SERVER)('it runs on Redis', async () => {
    const args = ['--redis', await redisDatabase()];
    const pair = await seatedPair(await spawnedServer({ env, args }));
    await playRound(pair);
    expect(pair.ann.view.score).toEqual([1, 0]);
  });

  test('the terminal games run', async () => {
    expect(await run(['play', 'rps'], 'r\nq\n', { env })).toMatchObject({ code: 0, errors: '' });
  });
});
