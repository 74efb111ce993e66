import { describe, expect, test } from 'vitest';
import { StoreError } from '../health/faults.ts';
import { takeTheClock, travelInTime } from '../testing/clock.ts';
import { gatheredParty, partyClient, playRumbleRound, startedRumble } from '../testing/parties.ts';
import { connect, refusal } from '../testing/players.ts';
import { REDIS_SERVER } from '../testing/redis.ts';
import { STORES, testServer, twoNodes } from '../testing/servers.ts';

const limits = { countdownSeconds: 0, graceSeconds: 0 };
const MOVES = ['rock', 'paper', 'scissors'];

const SETUPS = [
  ...STORES.map(({ store, options }) => [
    store,
    async () => [await testServer({ ...(await options()), limits })],
  ]),
  ...(REDIS_SERVER ? [['two nodes', async () => Object.values(await twoNodes({ limits }))]] : []),
];

/** Stops commits at the store's door, by the kind of their first write, until that is released. */
function holdCommits(servers) {
  const waiting = { box: [], party: [] };
  for (const { store } of servers.map(({ backend }) => backend)) {
    const commit = store.commit.bind(store);
    store.commit = (writes, checks) => {
      const line = waiting[writes[0]?.id.split(':')[0]];
      if (!line) return commit(writes, checks);
      return new Promise((resolve) => line.push(() => commit(writes, checks).then(resolve)));
    };
  }
  return {
    has: (kind) => waiting[kind].length > 0,
    release(kind) {
      const line = waiting[kind];
      delete waiting[kind];
      return Promise.all(line.map((go) => go()));
    },
  };
}

describe.each(SETUPS)('on %s', (_, start) => {
  test('a rumble is played to its standings, and leaves no box behind', async () => {
    const servers = await start();
    const { host, guests } = await startedRumble(servers, 3, { rounds: 2, stake: ' Who  cooks? ' });
    expect(guests[0].party).toMatchObject({ timerSeconds: 10, stake: 'Who cooks?' });
    await playRumbleRound(guests, 1, ['rock', 'scissors', 'scissors']);
    expect(guests[0].party.rumble).toMatchObject({
      points: 2,
      place: 1,
      last: { counts: { rock: 1, paper: 0, scissors: 2 }, yourMove: 'rock', yourPoints: 2 },
    });

    await playRumbleRound(guests, 2, ['rock', 'rock', 'paper']);
    expect(guests[0].party.results.yours).toEqual({ place: 2, shared: false, tossed: false });
    await expect.poll(() => host.party.champion?.name).toBe('Guest 3');
    expect(await guests[0].order('party:standings', { offset: 1, limit: 1 })).toEqual({
      ok: true,
      standings: [{ place: 2, name: 'Guest 1', points: 2, you: true }],
      more: true,
    });
    expect(await servers[0].backend.store.count('box')).toBe(0);
  });

  test('a pick leaves the party as it is stored, and shows wherever its owner looks', async () => {
    const servers = await start();
    const { host, guests, party } = await startedRumble(servers, 3, { timerSeconds: null });
    const stored = () => servers[0].backend.store.load(`party:${party}`);
    const before = await stored();
    const { view } = await guests[0].order('party:pick', { round: 1, move: 'paper' });
    expect(view.rumble).toMatchObject({ yourPick: 'paper', picked: 1, players: 3 });
    expect(view.version).toBeGreaterThan(guests[0].received('party:view').at(-1).version);
    await expect.poll(() => guests[1].party.rumble.picked).toBe(1);
    expect(await stored()).toEqual(before);

    for (const { socket } of [host, ...guests]) socket.disconnect();
    const otherTab = await connect(servers.at(-1), { token: guests[0].token });
    for (const command of ['party:peek', 'party:open']) {
      expect(await otherTab.must(command, { party })).toMatchObject({ rumble: view.rumble });
    }
  });

  test.each([
    ['counted', ['box', 'party'], { ok: true }, 'rock'],
    ['refused', ['party', 'box'], refusal('stale'), null],
  ])('a pick that races the close is %s', async (_outcome, order, answer, yourMove) => {
    const pass = takeTheClock();
    const servers = await start();
    const { guests } = await startedRumble(servers, 2, { rounds: 1, timerSeconds: 5 });
    const held = holdCommits(servers);
    const reply = guests[0].order('party:pick', { round: 1, move: 'rock' });
    await expect.poll(() => held.has('box')).toBe(true);
    while (!held.has('party')) await pass(0.1);

    for (const kind of order) await held.release(kind);
    expect(await reply).toMatchObject(answer);
    await expect.poll(() => guests[0].party.rumble.last).toMatchObject({ yourMove });
  });

  test('removing the last who has not picked closes the round', async () => {
    const { host, guests } = await startedRumble(await start(), 3, { timerSeconds: null });
    for (const guest of guests.slice(0, 2))
      await guest.order('party:pick', { round: 1, move: 'rock' });
    await host.order('party:remove', { person: '3' });
    await expect.poll(() => guests[0].party.rumble.last).toMatchObject({ round: 1, players: 2 });
  });
});

test('a pick is repeated and refused as in a room', async () => {
  const server = await testServer();
  const { host, guests, code } = await gatheredParty([server], 2, { format: 'rumble' });
  const [ann, bob] = guests;
  const pick = (who, fields) => who.order('party:pick', { round: 1, move: 'rock', ...fields });
  expect(await pick(ann)).toEqual(refusal('not-allowed'));
  await host.order('party:start');

  expect(await pick(host)).toEqual(refusal('not-seated'));
  expect(await pick(ann, { move: 'spock' })).toEqual(refusal('invalid', 'rock, paper, scissors'));
  expect(await pick(ann, { round: 2 })).toEqual(refusal('stale'));
  expect(await pick(ann, { edition: 2 })).toEqual(refusal('stale'));
  const late = await partyClient(server);
  await late.must('party:join', { code });
  expect(await pick(late)).toEqual(refusal('not-allowed', 'the next one'));

  const first = await pick(ann, { move: ' ROCK ' });
  expect(await pick(ann)).toEqual(first);
  expect(await pick(ann, { move: 'paper' })).toEqual(refusal('already-picked'));
  await playRumbleRound(guests, 1, [null, 'paper']);
  expect((await pick(ann)).view.rumble.last.yourMove).toBe('rock');
  expect(await pick(bob)).toEqual(refusal('already-picked'));
  expect(await pick(late)).toEqual(refusal('stale'));
});

test('a pick outlasts a restart, after which nobody has run out of time', async () => {
  const travel = travelInTime();
  const first = await testServer();
  const { guests, party } = await startedRumble([first], 2);
  await guests[0].order('party:pick', { round: 1, move: 'rock' });
  await first.close();
  travel(60);

  const second = await testServer({ data: first.data });
  const back = await Promise.all(guests.map(({ token }) => partyClient(second, { token })));
  for (const guest of back) await guest.must('party:open', { party });
  await playRumbleRound(back, 1, [null, 'scissors']);
  expect(back[0].party.rumble.points).toBe(1);
});

test('eight who take three seconds to pick have a strict order within 45 s, on the defaults', async () => {
  const pass = takeTheClock();
  const { host, guests } = await gatheredParty([await testServer()], 8, { format: 'rumble' });
  const startedAt = Date.now();
  await host.order('party:start');
  for (let round = 1; round <= 5; round++) {
    await pass(3);
    await Promise.all(
      guests.map((guest, n) => guest.order('party:pick', { round, move: MOVES[(n * round) % 3] })),
    );
    do await pass(0.05);
    while (host.party.phase !== 'over' && host.party.rumble.round === round);
  }
  expect(host.party.phase).toBe('over');
  expect(Date.now() - startedAt).toBeLessThan(45_000);
  const { standings } = await host.order('party:standings');
  expect(standings.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test('a timer that was left as it came follows the format', async () => {
  const { host } = await gatheredParty([await testServer()], 0, { format: 'rumble' });
  const timerAfter = async (changes) =>
    (await host.order('party:settings', changes)).view.timerSeconds;
  expect(await timerAfter({ format: 'knockout' })).toBe(15);
  expect(await timerAfter({ format: 'rumble' })).toBe(10);
  expect(await timerAfter({ timerSeconds: null })).toBeNull();
  expect(await timerAfter({ format: 'knockout' })).toBeNull();
});

test('a round whose close met an outage closes when the party is opened again', async () => {
  const server = await testServer();
  const { guests, party } = await startedRumble([server], 2, { timerSeconds: null });
  const { store } = server.backend;
  const commit = store.commit.bind(store);
  store.commit = (writes, checks) =>
    writes[0]?.id.startsWith('party:')
      ? Promise.reject(new StoreError('Away.'))
      : commit(writes, checks);
  for (const guest of guests) await guest.order('party:pick', { round: 1, move: 'rock' });
  await expect.poll(() => guests[0].received('server:status')).not.toEqual([]);

  store.commit = commit;
  await guests[0].must('party:open', { party });
  await expect.poll(() => guests[1].party.rumble.last?.round).toBe(1);
});
