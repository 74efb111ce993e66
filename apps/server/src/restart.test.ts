import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { openSqlite } from './store/sqlite.ts';
import { connect, openPage, refusal, seatedPair } from './testing/players.ts';
import { cableTo, spawnedServer, temporaryFolder, testServer } from './testing/servers.ts';

test.each([
  ['SIGKILL', 'SIGKILL'],
  ['SIGTERM', 0],
])('after %s, open pages reconnect and find the acknowledged pick', async (signal, status) => {
  const server = await spawnedServer();
  const { ann, bob, room } = await seatedPair(server);
  const [annPage, bobPage] = [ann, bob].map(({ token }) => openPage(server, token));
  const feed = annPage.follow(room);
  await expect.poll(() => feed.view).not.toBeNull();
  await ann.pick('rock');

  expect(await server.kill(signal)).toBe(status);
  const late = bobPage.connection.send('room:pick', { room, match: 1, round: 1, move: 'paper' });
  await server.start();

  expect(await late).toMatchObject({ ok: true });
  await expect.poll(() => feed.view.last?.moves).toEqual(['rock', 'paper']);
  expect(annPage.statuses).toEqual(['online', 'offline', 'online']);
});

test('closing answers the commit under way, and turns later commands away', async () => {
  const backend = openSqlite(temporaryFolder());
  const server = await testServer({ backend });
  const { ann, bob, room } = await seatedPair(server);
  const commit = backend.store.commit.bind(backend.store);
  let release;
  backend.store.commit = (writes) => new Promise((go) => (release = () => go(commit(writes))));

  const picked = ann.pick('rock');
  await expect.poll(() => release).toBeDefined();
  const closed = server.close();
  expect(await bob.send('room:peek', { room })).toEqual(refusal('unavailable', 'restarting'));
  release();

  expect(await picked).toMatchObject({ yourPick: 'rock' });
  await closed;
});

test('a client that has gone silent does not hold up the end', async () => {
  const server = await spawnedServer();
  const cable = await cableTo(server);
  await connect(cable);
  // Left to itself, the WebSocket library would wait 30 seconds for it.
  cable.deafen();
  const ended = server.kill('SIGTERM');
  await expect.poll(() => server.running).toBe(false);
  expect(await ended).toBe(0);
});

test('a backup taken while the server runs holds its picks', async () => {
  const server = await spawnedServer();
  const { ann, room } = await seatedPair(server);
  await ann.pick('rock');

  const data = temporaryFolder();
  const live = new Database(join(server.data, 'moropinzee.db'));
  live.exec(`VACUUM INTO '${join(data, 'moropinzee.db')}'`);
  live.close();

  const restored = await connect(await testServer({ data }), { token: ann.token });
  expect(await restored.must('room:open', { room })).toMatchObject({ yourPick: 'rock' });
});
