import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { takeTheClock } from '../testing/clock.ts';
import { connect } from '../testing/players.ts';
import { REDIS_SERVER } from '../testing/redis.ts';
import { testServer, twoNodes } from '../testing/servers.ts';

const search = (rules = 'rps') => ({ requestId: nanoid(), rules });

async function seeker(server, request = search(), options = {}) {
  const client = await connect(server, options);
  await client.must('quick:find', request);
  return Object.assign(client, { request });
}

/** Resolves once the server has seen the client go. */
async function depart(server, client) {
  const witness = await connect(server);
  await witness.must('room:open', { room: client.view.id, watch: true });
  client.socket.disconnect();
  await expect.poll(() => witness.received('room:presence').at(-1)?.online[0]).toBe(false);
}

async function expectPairs(servers, count) {
  const clients = await Promise.all(
    Array.from({ length: count }, (_, index) => connect(servers[index % servers.length])),
  );
  const views = await Promise.all(clients.map((client) => client.must('quick:find', search())));
  expect(new Set(views.map(({ id }) => id)).size).toBe(count / 2);
  expect(new Set(views.map(({ id, you }) => `${id} ${you}`)).size).toBe(count);
  expect(await servers[0].backend.store.count('room')).toBe(count / 2);
  await expect.poll(() => clients.every(({ view }) => view.phase === 'playing')).toBe(true);
}

test('200 simultaneous seekers from one address make exactly 100 rooms', async () => {
  await expectPairs([await testServer({ limits: { roomsPerMinute: 1 } })], 200);
});

test('two who want the same rules meet in a timed room with no code', async () => {
  const server = await testServer();
  const ann = await seeker(server);
  const other = await seeker(server, search('rpsls'));
  const bob = await seeker(server);

  expect(other.view.phase).toBe('waiting');
  expect(bob.view).toMatchObject({ id: ann.view.id, kind: 'quick', you: 1, timerSeconds: 15 });
  expect(bob.view.code).toBeUndefined();
  await expect.poll(() => ann.view).toMatchObject({ phase: 'playing', you: 0 });
  for (const client of [ann, bob]) {
    const { request, view } = client;
    expect(await client.must('quick:find', request)).toEqual(view);
  }
});

test('two tabs share one search, and never meet each other', async () => {
  const server = await testServer();
  const first = await seeker(server);
  const second = await seeker(server, search(), { token: first.token });
  expect(second.view).toMatchObject({ id: first.view.id, phase: 'waiting' });

  await seeker(server);
  for (const tab of [first, second]) await expect.poll(() => tab.view.phase).toBe('playing');
});

test('a search for other rules replaces the one before', async () => {
  const server = await testServer();
  const ann = await seeker(server);
  await ann.must('quick:find', search('rpsls'));
  expect((await seeker(server)).view.phase).toBe('waiting');
  expect((await ann.send('quick:find', ann.request)).code).toBe('stale');
});

test('nobody meets someone who has gone, until they come back and ask again', async () => {
  const server = await testServer();
  const ann = await seeker(server);
  await depart(server, ann);
  const bob = await seeker(server);
  expect(bob.view.phase).toBe('waiting');

  const back = await seeker(server, ann.request, { token: ann.token });
  expect(back.view).toMatchObject({ id: bob.view.id, phase: 'playing' });
  expect(await server.backend.store.count('room')).toBe(1);
});

test('nobody meets someone who left the waiting room but still has it open', async () => {
  const server = await testServer();
  const ann = await seeker(server);
  await ann.must('room:leave', { room: ann.view.id, match: 1 });
  expect((await seeker(server)).view.phase).toBe('waiting');
});

test('a cancelled search stays cancelled, even when the cancel overtakes it', async () => {
  const server = await testServer();
  const ann = await seeker(server);
  const overtaken = search();
  for (const request of [ann.request, ann.request, overtaken]) {
    expect(await ann.send('quick:cancel', request)).toEqual({ ok: true });
    expect((await ann.send('quick:find', request)).code).toBe('stale');
  }
  expect(await server.backend.store.count('room')).toBe(0);
});

test('cancelling returns the room if pairing came first', async () => {
  const server = await testServer();
  const [ann, bob] = [await seeker(server), await seeker(server)];
  expect(await ann.must('quick:cancel', ann.request)).toMatchObject({ id: bob.view.id, you: 0 });
});

test('when a cancel races a pairing, both people hear the same outcome', async () => {
  const server = await testServer({ limits: { commandsPerSecond: 1000 } });
  const [ann, bob] = [await connect(server), await connect(server)];
  for (let race = 0; race < 20; race++) {
    const [hers, his] = [search(), search()];
    await ann.must('quick:find', hers);
    const [found, cancelled] = await Promise.all([
      bob.must('quick:find', his),
      ann.send('quick:cancel', hers),
    ]);
    expect(cancelled.view?.id).toBe(found.phase === 'playing' ? found.id : undefined);
    await bob.must('quick:cancel', his);
    if (cancelled.view) await bob.must('room:resign', { room: found.id, match: 1 });
  }
});

test('a full server starts no new search, but still pairs whoever is waiting', async () => {
  const server = await testServer({ limits: { maxRooms: 1 } });
  await seeker(server);
  const bob = await seeker(server);
  expect(bob.view.phase).toBe('playing');
  const late = await connect(server);
  expect((await late.send('quick:find', search())).message).toMatch(/server is full/);
});

test('searches are limited for each address, and what they leave behind expires', async () => {
  const pass = takeTheClock();
  const server = await testServer({ limits: { searchesPerMinute: 1, unusedRoomSeconds: 1 } });
  const ann = await seeker(server);
  expect((await ann.send('quick:find', search())).message).toMatch(/limit is 1 a minute/);
  await pass(3);
  for (const kind of ['room', 'seeker']) expect(await server.backend.store.count(kind)).toBe(0);
});

test.skipIf(!REDIS_SERVER)('200 seekers on two nodes make exactly 100 rooms', async () => {
  const { east, west } = await twoNodes();
  await expectPairs([east, west], 200);
});

test.skipIf(!REDIS_SERVER)('nobody meets someone who has gone from another node', async () => {
  const { east, west } = await twoNodes();
  await depart(east, await seeker(east));
  const bob = await seeker(west);
  expect(bob.view.phase).toBe('waiting');
  expect((await seeker(east)).view.id).toBe(bob.view.id);
});

test('rejoining by room:open meets whoever came meanwhile, and brings the early pick', async () => {
  const server = await testServer();
  const ann = await seeker(server);
  await ann.pick('rock');
  await depart(server, ann);
  const bob = await seeker(server);
  await bob.pick('paper');

  const back = await connect(server, { token: ann.token });
  const view = await back.must('room:open', { room: ann.view.id });
  expect(view).toMatchObject({ id: bob.view.id, you: 1, last: { moves: ['paper', 'rock'] } });
  expect((await back.must('room:history', { room: view.id })).rounds).toHaveLength(1);
});

test('a search does not write over its room when that cannot be read', async () => {
  const server = await testServer();
  const { store } = server.backend;
  const ann = await seeker(server);
  const id = `room:${ann.view.id}`;
  await store.commit([{ id, expectedVersion: 1, state: 'damaged', dueAt: null }]);

  expect(await ann.send('quick:find', ann.request)).toMatchObject({ code: 'stale' });
  expect((await store.load(id)).state).toBe('damaged');
});

test('a waiting room that nobody comes to expires early', async () => {
  const pass = takeTheClock();
  const server = await testServer({ limits: { searchSeconds: 2 } });
  const ann = await seeker(server);
  await pass(3);
  expect(ann.received('room:gone')).toEqual([{ room: ann.view.id }]);
  expect(await server.backend.store.count('room')).toBe(0);
});
