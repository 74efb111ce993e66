import { oneOf, seededRandom } from '@moropinzee/rules';
import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { openSqlite } from '../store/sqlite.ts';
import { StoreError } from '../health/faults.ts';
import { connect, openPage } from '../testing/players.ts';
import { cableTo, temporaryFolder, testServer } from '../testing/servers.ts';

const STEPS = 250;

/** A real store whose commits sometimes conflict, fail, or succeed without saying so. */
function unreliable({ store, bus }, random) {
  const commit = store.commit.bind(store);
  store.commit = async (writes, checks) => {
    const luck = random(40);
    if (luck < 6) return false;
    if (luck === 6) throw new StoreError('It failed.');
    const applied = await commit(writes, checks);
    if (luck === 7) throw new StoreError('It may have failed.');
    return applied;
  };
  return { store, bus };
}

/** Made from the client's own view, which may well be out of date. */
function randomCommand({ id: room, match, round, phase, you }, code, random) {
  const pick = ['room:pick', { room, match, round, move: oneOf(['rock', 'paper'], random) }];
  const rematch = ['room:rematch', { room, match }];
  const sit = ['room:sit', { code }];
  if (random(4) > 0) return you === null ? sit : phase === 'over' ? rematch : pick;

  const ending = oneOf(['room:resign', 'room:finish', 'room:leave', 'room:free'], random);
  const settings = { room, match, firstTo: oneOf([1, 3, null], random) };
  const rename = { room, name: `Name ${random(3)}` };
  const choices = [
    [ending, { room, match }],
    ['room:settings', settings],
    ['room:rename', rename],
  ];
  // The last player to leave would end the room, and the run with it.
  return oneOf([pick, rematch, sit, ...choices.slice(phase === 'waiting' ? 1 : 0)], random);
}

async function joinAll(server) {
  const [ann, bob, cat] = [nanoid(), nanoid(), nanoid()];
  const request = { requestId: 'fuzz', rules: 'rps' };
  const { view } = await openPage(server, ann).connection.send('room:create', request);

  const roles = [[ann], [ann], [bob], [cat], [ann, true]];
  const clients = await Promise.all(
    roles.map(async ([token, watch = false]) => {
      const cable = await cableTo(server);
      const page = openPage(cable, token);
      return { ...page, cable, watch, feed: page.follow(view.id, watch) };
    }),
  );
  await expect.poll(() => clients.every(({ feed }) => feed.view)).toBe(true);
  return { room: view.id, clients };
}

test.each([1, 2, 3])('all clients converge despite repeats and faults (seed %i)', async (seed) => {
  const random = seededRandom(seed);
  const backend = unreliable(openSqlite(temporaryFolder()), seededRandom(-seed));
  const server = await testServer({ backend, limits: { commandsPerSecond: 1000 } });
  const { room, clients } = await joinAll(server);
  const players = clients.filter(({ watch }) => !watch);

  const replies = [];
  for (let step = 0; step < STEPS; step++) {
    const { connection, feed } = oneOf(players, random);
    const code = players.find((each) => each.feed.view.code)?.feed.view.code ?? 'none';
    const command = randomCommand(feed.view, code, random);
    const copies = Array.from({ length: 1 + random(2) }, () => connection.send(...command));
    replies.push(...copies);
    if (random(30) === 0) oneOf(clients, random).cable.cut();
    if (random(4) > 0) await copies[0];
  }

  const outcomes = (await Promise.all(replies)).map(({ code = 'ok' }) => code);
  expect(outcomes).not.toContain('internal');
  for (const { token, watch, feed } of clients) {
    const fresh = await connect(server, { token });
    const stored = await fresh.must('room:open', { room, watch });
    await expect.poll(() => feed.view).toEqual(stored);
    const { rounds } = await fresh.must('room:history', { room });
    expect(rounds.map(({ number }) => number)).toEqual([...rounds.keys()].map((n) => n + 1));
    expect(rounds).toHaveLength(stored.tally.rounds);
  }
  expect(clients[0].feed.view.version).toBeGreaterThan(STEPS / 10);
});
