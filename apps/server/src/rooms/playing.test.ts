import { expect, test } from 'vitest';
import { connect, seatedPair } from '../testing/players.ts';
import { testServer } from '../testing/servers.ts';

test('two players finish a match while a third watches', async () => {
  const server = await testServer();
  const { ann, bob, room } = await seatedPair(server, { rules: 'mrpnz', firstTo: 1 });
  const fan = await connect(server);
  await fan.must('room:open', { room, watch: true });

  await ann.pick('monkey');
  await expect.poll(() => fan.view.seats[0].picked).toBe(true);
  await bob.pick('ninja');

  const ending = { phase: 'over', winner: 0, last: { moves: ['monkey', 'ninja'] } };
  for (const client of [ann, bob, fan]) await expect.poll(() => client.view).toMatchObject(ending);
  await expect
    .poll(() => ann.received('room:presence').at(-1))
    .toEqual({ room, online: [true, true], spectators: 1 });
  expect((await fan.must('room:history', { room })).rounds).toEqual([
    { number: 1, match: 1, rules: 'mrpnz', round: 1, moves: ['monkey', 'ninja'], winner: 0 },
  ]);
});

test('a player who follows a room unseen is sent its views, and shown as away', async () => {
  const server = await testServer();
  const { ann, bob, room } = await seatedPair(server);
  const presence = () => bob.received('room:presence').at(-1);
  await expect.poll(presence).toEqual({ room, online: [true, true], spectators: 0 });

  await ann.must('room:open', { room, unseen: true });
  await expect.poll(presence).toEqual({ room, online: [false, true], spectators: 0 });
  await bob.pick('rock');
  await expect.poll(() => ann.view).toMatchObject({ you: 0, seats: [{}, { picked: true }] });

  await ann.must('room:open', { room });
  await expect.poll(() => presence().online).toEqual([true, true]);
});

test('someone who is looking at the invite is told apart from a spectator', async () => {
  const server = await testServer();
  const [ann, bob, fan] = await Promise.all([connect(server), connect(server), connect(server)]);
  const { id, code } = await ann.must('room:create', { requestId: 'room', rules: 'rps' });
  await bob.must('room:open', { room: code });
  await fan.must('room:open', { room: id, watch: true });
  await expect
    .poll(() => ann.received('room:presence').at(-1))
    .toMatchObject({ spectators: 2, joining: 1 });
});
