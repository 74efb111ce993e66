import { applyPatch } from '@moropinzee/protocol';
import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { followParty } from '@moropinzee/client';
import { takeTheClock } from '../testing/clock.ts';
import { gatheredParty, partyClient } from '../testing/parties.ts';
import { connect, openPage } from '../testing/players.ts';
import { testServer } from '../testing/servers.ts';

const FAMILY = '👨‍👩‍👧‍👦';

/** A guest who connects as the project's client does, and counts every byte after joining. */
async function phoneIn(server, code) {
  const phone = await connect(server, { auth: { protocol: 1, token: nanoid(), patches: true } });
  phone.socket.on('party:patch', ({ patch }) => (phone.party = applyPatch(phone.party, patch)));
  expect(await phone.send('party:join', { code })).toEqual({ ok: true, patched: phone.party.id });
  const heard = [];
  phone.socket.io.engine.on('message', (packet) =>
    heard.push([Date.now(), Buffer.byteLength(packet)]),
  );
  const secondFrom = ([start]) =>
    heard.reduce((sum, [at, bytes]) => (at >= start && at < start + 1000 ? sum + bytes : sum), 0);
  return Object.assign(phone, { heard, busiestSecond: () => Math.max(...heard.map(secondFrom)) });
}

/** The crowd takes no news at all, which keeps the test quick: each acts and stops following. */
async function crowdIn(server, code, size) {
  const crowd = [];
  for (let index = 0; index < size; index++) {
    const guest = await connect(server);
    const { id: party, you } = await guest.must('party:join', { code });
    await guest.must('party:close', { party });
    crowd.push(Object.assign(guest, { you }));
  }
  return crowd;
}

test('in a knockout of 128 a phone gets under 5 kB a second, and at its table only its own news', async () => {
  const pass = takeTheClock();
  const server = await testServer();
  const { host, party, code } = await gatheredParty([server], 0, {
    firstTo: 3,
    timerSeconds: null,
  });
  const crowd = await crowdIn(server, code, 126);
  const playing = await phoneIn(server, code);
  const idle = await phoneIn(server, code);
  await idle.must('party:leave', { party, edition: 1 });
  await crowdIn(server, code, 1);
  await host.order('party:start');
  // The draw comes whole, five seconds before anyone can pick.
  await pass(1);
  for (const phone of [idle, playing]) phone.heard.length = 0;
  await pass(5);

  const { bracket } = playing.party;
  for (let round = 1; round <= 2; round++) {
    for (const bout of host.party.bracket[0].filter(({ room }) => room)) {
      const picks = crowd
        .filter(({ you }) => bout.players.includes(you))
        .map((guest, seat) =>
          guest.send('room:pick', {
            room: bout.room,
            match: 1,
            round,
            move: ['rock', 'paper'][seat],
          }),
        );
      await Promise.all([...picks, pass(0.02)]);
    }
  }
  await host.order('party:pause', { paused: true });
  await pass(0.5);
  expect(playing.party).toMatchObject({ yourRoom: expect.any(String), paused: true });
  expect(playing.party.bracket).toBe(bracket);
  expect(bracket[0].flatMap(({ room }) => room ?? [])).toEqual([playing.party.yourRoom]);

  await playing.must('room:resign', { room: playing.party.yourRoom, match: 1 });
  await pass(8);
  for (const phone of [idle, playing]) {
    expect(phone.busiestSecond()).toBeLessThan(5000);
    expect(phone.party).toEqual(await phone.must('party:peek', { party }));
  }
  expect(host.received('party:view').at(-1).bracket.flat()).toHaveLength(127);
  expect(host.received('party:patch')).toEqual([]);
});

test('guests who keep taking the longest names cost a phone under 5 kB a second', async () => {
  const pass = takeTheClock();
  const server = await testServer();
  const { party, code } = await gatheredParty([server], 0);
  const crowd = await crowdIn(server, code, 5);
  const phone = await phoneIn(server, code);
  for (let turn = 0; turn < 50; turn++) {
    const name = (index) => `${index}${turn}${FAMILY.repeat(21)}`;
    await Promise.all(
      crowd.map((guest, index) => guest.must('party:rename', { party, name: name(index) })),
    );
    await pass(0.1);
  }
  expect(phone.busiestSecond()).toBeLessThan(5000);
  await pass(2);
  expect(phone.party).toEqual(await phone.must('party:peek', { party }));
});

test('the project’s client hands on whole views, and tells a stand-in in mid-match', async () => {
  const pass = takeTheClock();
  const server = await testServer({ limits: { countdownSeconds: 0, hostAwaySeconds: 1 } });
  const { host, party, code } = await gatheredParty([server], 0, { timerSeconds: null });
  const { connection } = openPage(server);
  let seen;
  followParty(connection, { party }, ({ view }) => (seen = view));
  expect((await connection.send('party:join', { code })).view).toMatchObject({
    id: party,
    you: '1',
  });
  const other = await partyClient(server);
  await other.must('party:join', { code });
  await host.order('party:start');
  const room = await other.enterRoom();

  host.socket.disconnect();
  await pass(3);
  expect(seen).toMatchObject({ yourRoom: room.id, hosting: true, standIn: true });
  await other.must('room:resign', { room: room.id, match: 1 });
  await pass(1);
  expect(seen).toEqual((await connection.send('party:peek', { party })).view);
});
