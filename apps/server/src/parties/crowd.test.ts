import { Connection, followParty, followRoom, newSecret } from '@moropinzee/client';
import { expect, onTestFinished, test } from 'vitest';
import { partyClient, playRumbleRound } from '../testing/parties.ts';
import { refusal } from '../testing/players.ts';
import { spawnedServer } from '../testing/servers.ts';

function attend(server) {
  const connection = new Connection(server.url, newSecret());
  onTestFinished(() => connection.close());
  return { connection, view: null, wins: new Set(), losses: new Set() };
}

/** Does what a phone does: goes to each match by itself, and plays it. Seat 0 always wins. */
function play(guest, code) {
  const { connection } = guest;
  const entered = new Set();

  function playIn(room) {
    const picked = new Set();
    const stop = followRoom(connection, { room }, ({ view }) => {
      if (view?.phase === 'over') {
        (view.winner === view.you ? guest.wins : guest.losses).add(room);
        stop();
      } else if (view && !picked.has(view.round)) {
        const { match, round, you } = view;
        picked.add(round);
        void connection.send('room:pick', { room, match, round, move: ['paper', 'rock'][you] });
      }
    });
  }

  followParty(connection, { party: code }, ({ view }) => {
    guest.view = view;
    if (!view?.yourRoom || entered.has(view.yourRoom)) return;
    entered.add(view.yourRoom);
    playIn(view.yourRoom);
  });
  return connection.send('party:join', { code });
}

test('64 people from one address finish a knockout across kill -9', async () => {
  const server = await spawnedServer({ args: ['--countdown-seconds', '1'] });
  const host = attend(server);
  const request = { requestId: newSecret(), rules: 'rps', format: 'knockout' };
  const { id: party, code } = (await host.connection.send('party:create', request)).view;
  const guests = Array.from({ length: 64 }, () => attend(server));
  await Promise.all(guests.map((guest) => play(guest, code)));

  const firstResult = new Promise((resolve) => {
    followParty(host.connection, { party }, ({ view }) => {
      host.view = view;
      if (view.bracket?.[0].some(({ last }) => last)) resolve();
    });
  });
  await host.connection.send('party:start', { party, edition: 1 });
  await firstResult;
  expect(await server.kill()).toBe('SIGKILL');
  expect(host.view.phase).toBe('playing');
  await server.start();

  const patience = { timeout: 50_000 };
  await expect.poll(() => guests.every(({ view }) => view.champion), patience).toBe(true);
  await expect.poll(() => guests.filter(({ losses }) => losses.size === 1)).toHaveLength(63);
  const champion = guests.find(({ losses }) => losses.size === 0);
  await expect.poll(() => champion.wins.size).toBe(6);
  expect(new Set(guests.map(({ view }) => view.champion.id))).toEqual(new Set([champion.view.you]));
  const results = champion.view.bracket.flat().map(({ score, endedBy }) => ({ score, endedBy }));
  expect(results).toEqual(Array.from({ length: 63 }, () => ({ score: [2, 0], endedBy: 'score' })));
}, 120_000);

test('1,000 people from one address get in at once and play a rumble, on the default limits', async () => {
  const server = await spawnedServer();
  const host = await partyClient(server);
  const request = {
    requestId: 'hall',
    rules: 'rps',
    format: 'rumble',
    rounds: 1,
    timerSeconds: null,
  };
  const { id: party, code } = await host.must('party:create', request);
  const guests = [];
  while (guests.length < 1000) {
    guests.push(...(await Promise.all(Array.from({ length: 100 }, () => partyClient(server)))));
  }
  await Promise.all(guests.map((guest) => guest.must('party:open', { party: code })));
  await Promise.all(guests.map((guest) => guest.must('party:join', { code, name: 'Sam' })));
  expect(await host.send('party:join', { code })).toEqual(refusal('room-full', '1,000 people'));

  await host.order('party:start');
  await playRumbleRound(
    guests,
    1,
    guests.map((_, index) => (index === 7 ? 'paper' : 'rock')),
  );
  expect(guests[7].party).toMatchObject({ rumble: { points: 999 }, results: { of: 1000 } });
  expect(new Set(guests.map((guest) => guest.party.results.yours.place)).size).toBe(1000);
  const { standings } = await host.must('party:standings', { party, edition: 1, limit: 1000 });
  expect(new Set(standings.map(({ name }) => name)).size).toBe(1000);
}, 120_000);
