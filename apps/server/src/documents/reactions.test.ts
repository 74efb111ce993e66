import { expect, test } from 'vitest';
import { gatheredParty } from '../testing/parties.ts';
import { connect, seatedPair } from '../testing/players.ts';
import { REDIS_SERVER } from '../testing/redis.ts';
import { testServer, twoNodes } from '../testing/servers.ts';

function total(client, event, reaction) {
  return client.received(event).reduce((sum, { counts }) => sum + (counts[reaction] ?? 0), 0);
}

test('a crowd’s reactions arrive merged, and nothing is stored', async () => {
  const server = await testServer();
  const { ann, room } = await seatedPair(server);
  const stored = await server.backend.store.load(`room:${room}`);
  const fans = await Promise.all(Array.from({ length: 40 }, () => connect(server)));
  await Promise.all(fans.map((fan) => fan.must('room:open', { room, watch: true })));
  await Promise.all(fans.map((fan) => fan.must('room:react', { room, reaction: 'clap' })));

  await expect.poll(() => total(ann, 'room:reactions', 'clap')).toBe(40);
  expect(ann.received('room:reactions').length).toBeLessThan(20);
  expect(await server.backend.store.load(`room:${room}`)).toEqual(stored);
});

test('only a subscriber may react, with one of the fixed reactions, and not too often', async () => {
  const server = await testServer({ limits: { reactionsPerSecond: 1 } });
  const { ann, room } = await seatedPair(server);
  const react = (client, reaction) => client.send('room:react', { room, reaction });

  expect((await react(await connect(server), 'clap')).code).toBe('not-allowed');
  expect((await react(ann, '<b>boo</b>')).message).toMatch(/must be one of clap, /);
  const replies = await Promise.all(Array.from({ length: 10 }, () => react(ann, 'fire')));
  expect(replies[0].ok).toBe(true);
  expect(replies.map(({ code }) => code)).toContain('rate-limited');
});

test('cheers in a party’s hall reach its tables, and those at a table reach the hall', async () => {
  const server = await testServer({ limits: { countdownSeconds: 0 } });
  const { host, guests, party } = await gatheredParty([server], 2);
  await host.order('party:start');
  const { id: room } = await guests[0].enterRoom();
  await guests[0].must('room:react', { room, reaction: 'gasp' });
  await guests[1].must('party:react', { party, reaction: 'gasp' });

  await expect.poll(() => total(host, 'party:reactions', 'gasp')).toBe(2);
  await expect.poll(() => total(guests[0], 'room:reactions', 'gasp')).toBe(2);
});

test.skipIf(!REDIS_SERVER)('reactions cross nodes', async () => {
  const { east, west } = await twoNodes();
  const { ann, bob, room } = await seatedPair(east, {}, west);
  await ann.must('room:react', { room, reaction: 'heart' });
  await expect.poll(() => bob.received('room:reactions')).toEqual([{ room, counts: { heart: 1 } }]);
});
