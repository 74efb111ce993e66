import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { takeTheClock } from '../testing/clock.ts';
import { gatheredParty, partyClient } from '../testing/parties.ts';
import { seatedPair } from '../testing/players.ts';
import { STORES, temporaryFolder, testServer } from '../testing/servers.ts';

const limits = { countdownSeconds: 0 };

async function startedPair(server, settings) {
  const gathered = await gatheredParty([server], 2, settings);
  await gathered.host.order('party:start');
  const [ann, bob] = gathered.guests;
  const [room] = await Promise.all([ann.enterRoom(), bob.enterRoom()]);
  return { ...gathered, ann, bob, room };
}

describe.each(STORES)('on $store', ({ options }) => {
  test('the big screen follows a match with one subscription, and sees no pick early', async () => {
    const server = await testServer({ limits, ...(await options()) });
    const { ann, bob, party, room } = await startedPair(server);
    const screen = await partyClient(server, { token: ann.token });
    const before = await screen.must('party:open', { party, watch: true });
    expect(before).toMatchObject({ you: null, bracket: [[{ state: 'playing', room: room.id }]] });

    await ann.pickIn(room, 'paper');
    expect(await screen.must('party:open', { party, watch: true })).toEqual(before);
    await bob.pickIn(room, 'rock');
    await expect.poll(() => screen.party.champion).toEqual({ id: '1', name: 'Guest 1' });
    expect(screen.party.bracket[0][0].last.moves.toSorted()).toEqual(['paper', 'rock']);
  });
});

test('the last pick ends the room and moves the bracket in one commit', async () => {
  const server = await testServer({ limits });
  const { ann, bob, party, room } = await startedPair(server);
  const { store } = server.backend;
  const commit = store.commit.bind(store);
  const commits = [];
  store.commit = (writes, checks) => {
    if (writes.length > 0) commits.push(writes.map(({ id }) => id));
    return commit(writes, checks);
  };

  await ann.pickIn(room, 'paper');
  await bob.pickIn(room, 'rock');
  await bob.pickIn(room, 'rock');
  expect(commits).toEqual([[`room:${room.id}`], [`room:${room.id}`, `party:${party}`]]);
});

test('creating and joining twice make one party and one person', async () => {
  const server = await testServer();
  const { host, guests, party, code } = await gatheredParty([server], 1, { requestId: 'one' });
  await guests[0].must('party:join', { code: ` ${code.toLowerCase()} `, name: 'Other' });
  const request = { requestId: 'one', rules: 'rps', format: 'knockout' };
  expect(await host.must('party:create', request)).toMatchObject({
    id: party,
    timerSeconds: 15,
    people: [{ name: 'Guest 1' }],
  });
});

test('a code or id of the other kind is refused with its kind, and an id admits nobody', async () => {
  const server = await testServer();
  const { host, party, code } = await gatheredParty([server], 0);
  const friends = await seatedPair(server);
  const asked = async (command, payload) => {
    const reply = await host.send(command, payload);
    return [reply.code, reply.kind];
  };

  expect(await asked('room:open', { room: party })).toEqual(['not-found', 'party']);
  expect(await asked('room:open', { room: code })).toEqual(['not-found', 'party']);
  expect(await asked('room:sit', { code })).toEqual(['not-found', 'party']);
  expect(await asked('party:open', { party: friends.room })).toEqual(['not-found', 'room']);
  expect(await asked('party:join', { code: friends.code })).toEqual(['not-found', 'room']);
  expect(await asked('party:join', { code: party })).toEqual(['not-found', undefined]);
});

test('nobody can stall a party: two no-shows are settled by a coin toss', async () => {
  const pass = takeTheClock();
  const { host } = await gatheredParty([await testServer()], 3);
  await host.order('party:start');
  // Twice a countdown of 5 seconds and a round of 15.
  await pass(42);
  expect(host.party.phase).toBe('over');
  expect(host.party.bracket[1]).toMatchObject([{ endedBy: 'coin-toss' }]);
});

test('the host’s controls reach the rooms', async () => {
  const { host, ann, bob } = await startedPair(await testServer({ limits }));
  const roomView = () => ann.received('room:view').at(-1);

  await host.order('party:pause', { paused: true });
  await expect.poll(roomView).toMatchObject({ phase: 'playing', deadline: null });
  await host.order('party:pause', { paused: false });
  await expect.poll(roomView).toMatchObject({ deadline: expect.any(Number) });
  await host.order('party:settings', { timerSeconds: null });
  await expect
    .poll(roomView)
    .toMatchObject({ phase: 'playing', deadline: null, timerSeconds: null });

  await host.order('party:remove', { person: bob.party.you });
  await expect.poll(roomView).toMatchObject({ phase: 'over', winner: roomView().you });
  await expect.poll(() => bob.party).toMatchObject({ removed: true, you: null });
  expect((await host.order('party:again')).view).toMatchObject({ edition: 2, phase: 'lobby' });
});

test('winner stays on calls the next challenger, until the host ends it', async () => {
  const server = await testServer({ limits });
  const { host, ann, bob, code, room } = await startedPair(server, { format: 'winner-stays' });
  const cat = await partyClient(server);
  await cat.must('party:join', { code, name: 'Cat' });
  await bob.must('room:resign', { room: room.id, match: 1 });

  expect((await cat.enterRoom()).seats).toMatchObject([{ name: 'Guest 1' }, { name: 'Cat' }]);
  expect((await bob.order('party:leave')).view.queue.line).toEqual([]);
  await ann.must('party:rename', { party: ann.party.id, name: 'Ann' });
  expect((await host.order('party:end')).view.champion).toEqual({ id: '1', name: 'Ann' });
});

test('a finished match’s room leaves the store long before its party', async () => {
  const pass = takeTheClock();
  const server = await testServer({ limits: { ...limits, partyRoomSeconds: 1 } });
  const { ann, party, room } = await startedPair(server);
  await ann.must('room:resign', { room: room.id, match: 1 });

  await pass(2);
  expect(await server.backend.store.count('room')).toBe(0);
  expect((await ann.must('party:open', { party })).bracket[0][0].endedBy).toBe('resignation');
});

test('a party that nobody joins expires, and its code with it', async () => {
  const pass = takeTheClock();
  const server = await testServer({ limits: { unusedRoomSeconds: 2 } });
  const { host, party } = await gatheredParty([server], 0);
  await pass(3);
  expect(host.received('party:gone')).toEqual([{ party }]);
  for (const kind of ['party', 'code']) expect(await server.backend.store.count(kind)).toBe(0);
});

test('a chat app’s preview of a party’s link says what it is, and joins nobody', async () => {
  const webRoot = temporaryFolder();
  copyFileSync(new URL('../../../web/index.html', import.meta.url), join(webRoot, 'index.html'));
  const server = await testServer({ webRoot });
  const { host, party, code } = await gatheredParty([server], 0);
  const page = async (path) => (await fetch(new URL(path, server.url))).text();

  expect(await page(`p/${code}`)).toMatch(/og:title" content="Join a Rock.* party"/);
  expect(await page(`w/${party}`)).toMatch(/og:title" content="Watch a Rock.* party"/);
  expect(await host.must('party:open', { party })).toMatchObject({ version: 1, people: [] });
});

test('a room that cannot be read is replaced, and its match goes on', async () => {
  const pass = takeTheClock();
  const server = await testServer({ limits });
  const { ann, bob, room } = await startedPair(server, { firstTo: 2, timerSeconds: null });
  await Promise.all([ann.pickIn(room, 'paper'), bob.pickIn(room, 'rock')]);
  const { store } = server.backend;
  const id = `room:${room.id}`;
  const { version } = await store.load(id);
  await store.commit([{ id, expectedVersion: version, state: 'damaged', dueAt: null }]);

  await pass(6);
  expect(ann.party.yourRoom).not.toBe(room.id);
  const replacement = await ann.enterRoom();
  expect(replacement.score[replacement.you]).toBe(1);
  await Promise.all([ann.pickIn(replacement, 'paper'), bob.pickIn(replacement, 'rock')]);
  await expect.poll(() => ann.party.champion?.id).toBe(ann.party.you);
});

test.each([
  { maxRooms: 100, kept: 7 },
  { maxRooms: 6, kept: 2 },
])('six matches of winner stays on leave $kept rooms in a store for $maxRooms', async (row) => {
  const server = await testServer({ limits: { ...limits, maxRooms: row.maxRooms } });
  const { ann, bob } = await startedPair(server, { format: 'winner-stays' });
  for (let match = 0; match < 6; match++) {
    const room = await ann.enterRoom();
    await ann.pickIn(room, 'paper');
    await bob.pickIn(room, 'rock');
    await expect.poll(() => ann.party.yourRoom).not.toBe(room.id);
  }

  await ann.enterRoom();
  expect(await server.backend.store.count('room')).toBe(row.kept);
});
