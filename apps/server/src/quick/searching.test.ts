import { Connection, findMatch, newSecret } from '@moropinzee/client';
import { expect, onTestFinished, test } from 'vitest';
import { spawnedServer, testServer } from '../testing/servers.ts';

/** A search asks again every 15 seconds, and would then learn what it should have been told. */
const UNASKED = { timeout: 12_000 };

function searching(server, token = newSecret()) {
  const connection = new Connection(server.url, token);
  const outcomes = [];
  const request = { requestId: newSecret(), rules: 'rps' };
  const search = findMatch(connection, request, (outcome) => outcomes.push(outcome));
  const waiting = new Promise((resolve) => connection.on('room:view', resolve));
  onTestFinished(() => connection.close());
  return { token, search, waiting, outcomes };
}

test('someone who was waiting through kill -9 meets the next to come', async () => {
  const server = await spawnedServer();
  const ann = searching(server);
  await ann.waiting;
  await server.restart();
  const bob = searching(server);

  for (const { outcomes } of [ann, bob]) {
    await expect.poll(() => outcomes, UNASKED).toMatchObject([{ view: { phase: 'playing' } }]);
  }
  expect(ann.outcomes[0].view.id).toBe(bob.outcomes[0].view.id);
});

test('cancelling in one tab ends the search in the other', async () => {
  const server = await testServer();
  const first = searching(server);
  const second = searching(server, first.token);
  await Promise.all([first.waiting, second.waiting]);

  expect(await first.search.cancel()).toBeNull();
  await expect.poll(() => second.outcomes, UNASKED).toMatchObject([{ code: 'stale' }]);
  expect(first.outcomes).toEqual([]);
});
