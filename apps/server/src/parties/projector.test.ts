import { expect, test } from 'vitest';
import { takeTheClock } from '../testing/clock.ts';
import { gatheredParty, partyClient, playRumbleRound, startedRumble } from '../testing/parties.ts';
import { connect, refusal } from '../testing/players.ts';
import { testServer } from '../testing/servers.ts';

const limits = { countdownSeconds: 0 };
const ownName = ({ people, you }) => people.find(({ id }) => id === you).name;

test('a rude name is replaced on joining and on renaming, and only its owner is told why', async () => {
  const server = await testServer();
  const { host, party, code } = await gatheredParty([server], 0);
  const guest = await partyClient(server);
  const joined = await guest.must('party:join', { code, name: 'Sh1thead' });
  expect(joined.renamed).toBe('screened');
  expect(await guest.must('party:rename', { party, name: 'wanker' })).toEqual(joined);

  const renamed = await guest.must('party:rename', { party, name: 'Cassandra Hancock' });
  expect([ownName(renamed), renamed.renamed]).toEqual(['Cassandra Hancock', null]);
  const { version } = await guest.must('party:rename', { party, name: 'wanker' });
  await expect.poll(() => host.party).toMatchObject({ version, renamed: null });
  expect(JSON.stringify(host.events)).not.toMatch(/Sh1t|wanker/);
});

test('made-up names replace those in the party, its rooms and its past, and every later one', async () => {
  const server = await testServer({ limits });
  const { host, guests, party, code } = await startedRumble([server], 3, { rounds: 1 });
  await playRumbleRound(guests, 1, ['rock', 'rock', 'paper']);
  await host.order('party:again');
  await guests[2].send('party:leave', { party, edition: 2 });
  await host.order('party:settings', { format: 'knockout' });
  await host.order('party:start');
  const { id: room } = await guests[0].enterRoom();

  await host.order('party:settings', { madeUpNames: true });
  const late = await partyClient(server);
  expect((await late.must('party:join', { code, name: 'Guest 4' })).renamed).toBe('made-up-names');
  expect(await late.send('party:rename', { party, name: 'Guest 4' })).toEqual(
    refusal('not-allowed', 'made-up'),
  );
  const [view, table, { standings }] = [
    await guests[0].must('party:peek', { party }),
    await guests[0].must('room:peek', { room }),
    await host.must('party:standings', { party, edition: 1 }),
  ];
  expect(JSON.stringify([view, table, standings])).not.toContain('Guest');
  expect(table.seats[table.you].name).toBe(ownName(view));
  expect(view.winners[0].name).toBe(standings[0].name);
});

test('with the door closed no code lets a newcomer in, and those inside still come back', async () => {
  const server = await testServer();
  const { host, guests, party, code } = await gatheredParty([server], 1);
  await host.order('party:settings', { doorClosed: true });

  const stranger = await connect(server);
  expect((await stranger.must('party:open', { party })).code).toBeUndefined();
  expect(await stranger.send('party:join', { code })).toEqual(
    refusal('not-allowed', 'closed the door'),
  );
  const returning = await connect(server, { token: guests[0].token });
  expect((await returning.must('party:join', { code })).you).toBe('1');
  expect((await host.must('party:join', { code })).you).toBe('2');

  await host.order('party:settings', { doorClosed: false });
  expect((await stranger.must('party:join', { code })).you).toBe('3');
});

test('the host finds someone by any part of their name, however it is typed', async () => {
  const { host, guests, party } = await gatheredParty([await testServer()], 3, {
    format: 'rumble',
  });
  await guests[0].must('party:rename', { party, name: 'Zoë Ångström' });
  const search = (fields) => host.must('party:people', { party, ...fields });
  expect((await search({ search: ' OE  angs' })).people).toEqual([
    { id: '1', name: 'Zoë Ångström', status: 'waiting' },
  ]);
  expect(await search({ search: 'guest', limit: 1 })).toMatchObject({
    people: [{ id: '3' }],
    total: 2,
    more: true,
  });
  expect(await search({ offset: 2 })).toMatchObject({ people: [{ id: '1' }], more: false });
});

test('leaving hands the controls to someone who is there, until the host joins again', async () => {
  const pass = takeTheClock();
  const { host, guests, code } = await gatheredParty([await testServer()], 4);
  const [gone, bob, cy] = guests;
  await gone.must('party:close', { party: host.party.id });
  const left = await host.order('party:leave', { handOver: true });
  expect(left.view).toMatchObject({ hosting: false, host: '2', standIn: true });
  await pass(3);
  expect([host.party.hosting, bob.party.hosting, cy.party.host]).toEqual([false, true, '2']);

  expect((await bob.order('party:leave')).view).toMatchObject({ hosting: false, host: '3' });
  expect(await host.must('party:join', { code })).toMatchObject({ hosting: true, standIn: false });
  expect((await host.order('party:leave')).view).toMatchObject({ hosting: true, you: null });
});

test('a host who leaves an empty hall keeps the controls', async () => {
  const { host } = await gatheredParty([await testServer()], 0);
  expect((await host.order('party:leave', { handOver: true })).view.hosting).toBe(true);
});
