import { describe, expect, test, vi } from 'vitest';
import { StoreError } from '../../../apps/server/src/health/faults.ts';
import { holdingRelay } from '../../../apps/server/src/testing/holding-relay.ts';
import { gatheredParty } from '../../../apps/server/src/testing/parties.ts';
import { connect, openPage, seatedPair } from '../../../apps/server/src/testing/players.ts';
import { REDIS_SERVER } from '../../../apps/server/src/testing/redis.ts';
import { testServer, twoNodes } from '../../../apps/server/src/testing/servers.ts';
import { newSecret } from './secrets.ts';

async function oneNode() {
  const server = await testServer();
  return { east: server, west: server };
}

const CLUSTERS = [
  ['one node', oneNode],
  ...(REDIS_SERVER ? [['two nodes on Redis', twoNodes]] : []),
];

/**
 * Gives a command whose first copy sticks on the way to `east`, so that the client repeats it at
 * `west`. Then it gives a second command, and only then lets that first copy arrive.
 */
async function overtake({ east, west }, { token }, first, second) {
  const target = { port: east.port };
  const relay = await holdingRelay(target);
  const { connection } = openPage(relay, token);
  await connection.send('server:ping', {});

  target.port = west.port;
  const holding = relay.holdNext();
  expect(await connection.send(...first)).toMatchObject({ ok: true });
  expect(await connection.send(...second)).toMatchObject({ ok: true });
  const release = await holding;
  await release();
}

/** Changes to a document take turns on a node, so this answer comes after any late copy's. */
const viewAfter = (witness, kind, id) =>
  witness.must(`${kind}:rename`, { [kind]: id, name: 'Witness' });

describe.each(CLUSTERS)('on %s', (_, start) => {
  test('a late copy of a leave does not take out someone who has joined again', async () => {
    const nodes = await start();
    const { guests, party, code } = await gatheredParty([nodes.east], 2);
    await overtake(
      nodes,
      guests[0],
      ['party:leave', { party, edition: 1 }],
      ['party:join', { code, name: 'Back' }],
    );

    const { people } = await viewAfter(guests[1], 'party', party);
    expect(people.map(({ name }) => name)).toEqual(['Witness', 'Back']);
  });

  test('a late copy of a pause does not stop a party that has resumed', async () => {
    const nodes = await start();
    const { host, guests, party } = await gatheredParty([nodes.east], 2);
    await host.must('party:start', { party, edition: 1 });
    const pause = (paused) => ['party:pause', { party, edition: 1, paused }];
    await overtake(nodes, host, pause(true), pause(false));

    expect(await viewAfter(guests[0], 'party', party)).toMatchObject({ paused: false });
  });

  test('a late copy of a handover does not bring back a ticket that was replaced', async () => {
    const nodes = await start();
    const { ann, bob, room } = await seatedPair(nodes.east);
    const [replaced, latest] = [newSecret(), newSecret()].map((ticket) => ({ room, ticket }));
    await overtake(nodes, ann, ['room:handover', replaced], ['room:handover', latest]);
    await viewAfter(bob, 'room', room);

    const device = await connect(nodes.east);
    expect(await device.send('room:claim', replaced)).toMatchObject({ code: 'not-allowed' });
    expect(await device.send('room:claim', latest)).toMatchObject({ view: { you: 0 } });
  });
});

test('a leave that has to be sent again holds up a later join, but not a pick', async () => {
  const server = await testServer();
  const { ann, room } = await seatedPair(server);
  const { party, code } = await gatheredParty([server], 0);
  const { connection } = openPage(server, ann.token);
  await connection.send('party:join', { code });

  // The store fails the leave alone, which is the one commit that empties the party.
  const { store } = server.backend;
  const commit = store.commit.bind(store);
  const outage = vi.spyOn(store, 'commit').mockImplementation((...writes) => {
    const empties = /guests\W+:\[\]/.test(JSON.stringify(writes));
    return empties ? Promise.reject(new StoreError('Away.')) : commit(...writes);
  });
  const left = connection.send('party:leave', { party, edition: 1 });
  await expect.poll(() => connection.status.is).toBe('unavailable');
  const joined = connection.send('party:join', { code });
  const picked = await connection.send('room:pick', { room, match: 1, round: 1, move: 'rock' });
  expect(picked).toMatchObject({ view: { yourPick: 'rock' } });

  outage.mockRestore();
  await Promise.all([left, joined]);
  expect((await connection.send('party:peek', { party })).view.people).toHaveLength(1);
});

test('a command that is still waiting its turn lapses when its closed connection is replaced', async () => {
  const server = await testServer();
  const { host, guests, party } = await gatheredParty([server], 2);
  await host.must('party:start', { party, edition: 1 });
  const { store } = server.backend;
  const commit = store.commit.bind(store);
  let release;
  vi.spyOn(store, 'commit').mockImplementationOnce(
    (...writes) => new Promise((resolve) => (release = () => resolve(commit(...writes)))),
  );
  const slow = guests[1].must('party:rename', { party, name: 'Slow' });
  await expect.poll(() => release).toBeDefined();

  const auth = { protocol: 1, token: host.token, replaces: host.socket.id };
  host.socket.emit('party:pause', { party, edition: 1, paused: true });
  host.socket.disconnect();
  await expect.poll(() => guests[0].presence()?.hostOnline).toBe(false);
  await (await connect(server, { auth })).must('server:ping', {});
  release();
  await slow;

  expect(await viewAfter(guests[0], 'party', party)).toMatchObject({ paused: false });
});
