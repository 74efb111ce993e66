import { nanoid } from 'nanoid';
import { describe, expect, test } from 'vitest';
import { connect, refusal } from '../testing/players.ts';
import { REDIS_SERVER } from '../testing/redis.ts';
import { cableTo, testServer, twoNodes } from '../testing/servers.ts';

const find = (client, rules = 'rps') => client.must('quick:find', { requestId: nanoid(), rules });

async function strangers(server, way = server) {
  const [ann, bob] = [await connect(way), await connect(server)];
  await find(ann);
  return { ann, bob, room: (await find(bob)).id };
}

const oneNode = async () => testServer().then((server) => ({ east: server, west: server }));

describe.each([['one node', oneNode], ...(REDIS_SERVER ? [['two nodes', twoNodes]] : [])])(
  'on %s',
  (_, start) => {
    test('nobody is paired with a seeker whose connection has died in silence', async () => {
      const { east, west } = await start();
      const cable = await cableTo(east);
      await find(await connect(cable));
      cable.freeze();

      const { id, phase } = await find(await connect(west));
      expect(phase).toBe('waiting');
      expect(await find(await connect(east))).toMatchObject({ id, phase: 'playing' });
    });
  },
);

test('a stranger who falls silent is shown as away as soon as they are waited for', async () => {
  const server = await testServer({ limits: { pingSeconds: 3600 } });
  const cable = await cableTo(server);
  const { bob } = await strangers(server, cable);
  cable.freeze();
  await bob.pick('rock');
  await expect.poll(() => bob.received('room:presence').at(-1)?.online).toEqual([false, true]);
});

test('a token plays one quick match at a time, whatever it asks for or cancels', async () => {
  const server = await testServer({ limits: { commandsPerSecond: 999 } });
  const { ann, room } = await strangers(server);
  await find(await connect(server));
  for (let n = 0; n < 20; n++) await ann.must('quick:cancel', { requestId: `${n}` });

  const tab = await connect(server, { token: ann.token });
  expect([(await find(tab)).id, (await find(tab, 'mrpnz')).id]).toEqual([room, room]);
  await ann.must('room:resign', { room, match: 1 });
  expect(await find(tab)).toMatchObject({ phase: 'playing', id: expect.not.stringMatching(room) });
});

test('an offer of a rematch goes with its maker, who cannot make it again from elsewhere', async () => {
  const { ann, bob, room } = await strangers(await testServer());
  const inMatch = { room, match: 1 };
  await ann.must('room:resign', inMatch);
  await ann.must('room:rematch', inMatch);
  await expect.poll(() => bob.view.rematch).toEqual([true, false]);

  await find(ann);
  await expect.poll(() => bob.view.rematch).toEqual([false, false]);
  expect(await ann.send('room:rematch', inMatch)).toEqual(refusal('not-allowed', 'moved on'));
});
