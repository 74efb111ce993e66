import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { openSqlite } from '../store/sqlite.ts';
import { StoreError } from './faults.ts';
import { seatedPair } from '../testing/players.ts';
import { temporaryFolder, testServer } from '../testing/servers.ts';
import { createLog } from './log.ts';

test('on a terminal, a line is plain and its values cannot move the cursor', () => {
  const terminal = Object.assign(new PassThrough(), { isTTY: true });
  createLog(terminal).warn({ document: 'a\u001B[2J\nb' }, 'Look here.');
  expect(String(terminal.read())).toMatch(
    /^[\d:]{8} WARN {2}Look here\. document="a\\u001b\[2J\\nb"\n$/,
  );
});

test('a log that cannot be written does not end the process', () => {
  const stream = new PassThrough();
  createLog(stream);
  expect(() => stream.emit('error', new Error('ENOSPC'))).not.toThrow();
});

test.each([
  ['unavailable', (error) => new StoreError('It failed.', { cause: error })],
  ['internal', (error) => error],
])('a commit that fails as %s is logged without the pick that it held', async (code, wrap) => {
  const backend = openSqlite(temporaryFolder());
  const server = await testServer({ backend });
  const { ann, room } = await seatedPair(server);
  backend.store.commit = async (writes) => {
    throw wrap(Object.assign(new Error('Driver trouble'), { writes }));
  };

  const reply = await ann.send('room:pick', { room, match: 1, round: 1, move: 'scissors' });
  expect(reply.code).toBe(code);
  await expect.poll(() => JSON.stringify(server.logged)).toContain('Driver trouble');
  expect(JSON.stringify(server.logged)).not.toMatch(new RegExp(`scissors|Ann|${ann.token}`));
});
