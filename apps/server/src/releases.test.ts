import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { DATABASE_FILE } from './store/sqlite-file.ts';
import { connect } from './testing/players.ts';
import { temporaryFolder, testServer } from './testing/servers.ts';

const CENTURY = 100 * 365 * 24 * 60 * 60;

/** A server on the saved database, with the three players who made it. */
async function reopen(dump) {
  const data = temporaryFolder();
  const database = new Database(join(data, DATABASE_FILE));
  database.exec(readFileSync(new URL(`testing/releases/${dump}`, import.meta.url), 'utf8'));
  database.close();

  const limits = { roomSeconds: CENTURY, unusedRoomSeconds: CENTURY, searchSeconds: CENTURY };
  const server = await testServer({ data, limits });
  const tokens = ['ann', 'bob', 'cy'].map((name) => name.padEnd(21, '-'));
  return Promise.all(tokens.map((token) => connect(server, { token })));
}

test('a room saved in format 1 keeps its seats, code, history and hidden pick', async () => {
  const [ann, bob] = await reopen('format-1.sql');
  const { id, code, ...view } = await ann.must('room:create', { requestId: 'room', rules: 'rps' });
  expect(view).toMatchObject({ you: 0, stake: 'coffee', score: [1, 0], yourPick: 'paper' });

  await bob.must('room:open', { room: code });
  expect(await bob.pick('rock')).toMatchObject({ phase: 'over', score: [2, 0] });
  expect((await bob.must('room:history', { room: id })).rounds.map(({ moves }) => moves)).toEqual([
    ['rock', 'scissors'],
    ['paper', 'rock'],
  ]);
});

test.each(['knockout', 'winner-stays'])('a %s party saved in format 1 plays on', async (format) => {
  const [ann, bob] = await reopen('format-1.sql');
  const party = await ann.must('party:create', { requestId: format, rules: 'rps', format });
  await bob.must('room:pick', { room: party.yourRoom, match: 1, round: 1, move: 'scissors' });

  const { champion, queue } = await ann.must('party:peek', { party: party.id });
  expect(champion?.id ?? queue.longest.person).toBe(party.you);
});

test('a search saved in format 1 is still waiting', async () => {
  const [ann, , cy] = await reopen('format-1.sql');
  const waiting = await cy.must('quick:find', { requestId: 'quick', rules: 'mrpnz' });
  expect(waiting.rules).toBe('rps');
  expect((await ann.must('quick:find', { requestId: 'new', rules: 'rps' })).id).toBe(waiting.id);
});
