import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { connect, seatedPair } from '../testing/players.ts';
import { testServer } from '../testing/servers.ts';

const MOVES = ['monkey', 'robot', 'pirate', 'ninja', 'zombie'];

/** What the others can do while a pick is hidden, short of revealing it. */
const PROBES = {
  reopen: ({ bob, room }) => bob.send('room:open', { room }),
  peek: ({ fan, room }) => fan.send('room:peek', { room }),
  history: ({ bob, room }) => bob.send('room:history', { room }),
  rename: ({ bob, room }) => bob.send('room:rename', { room, name: 'Robert' }),
  pickAhead: ({ bob, room }) => bob.send('room:pick', { room, match: 1, round: 2, move: 'robot' }),
  pickUnseated: ({ fan, room }) =>
    fan.send('room:pick', { room, match: 1, round: 1, move: 'ninja' }),
  sit: ({ fan, code }) => fan.send('room:sit', { code }),
  resign: ({ bob, room }) => bob.send('room:resign', { room, match: 1 }),
  accept: ({ bob, room }) => bob.send('room:rematch', { room, match: 1 }),
  leave: ({ bob, room }) => bob.send('room:leave', { room, match: 1 }),
};

/** The ways in which Ann can have a pick waiting, each with a sign that she has. */
const HIDINGS = [
  ['a hidden pick', ({ ann, move }) => ann.pick(move), '"picked":true'],
  [
    'the pick that comes with a rematch',
    async ({ ann, room, move, catchUp }) => {
      await ann.must('room:resign', { room, match: 1 });
      await catchUp();
      await ann.must('room:rematch', { room, match: 1, move });
    },
    '"rematch":[true,false]',
  ],
];

/** Every packet that Bob, a spectator and Ann's own shared screen receive, byte for byte. */
async function overhear(server, hide, move, probes) {
  const { ann, bob, room, code } = await seatedPair(server, { rules: 'mrpnz' });
  const [fan, screen] = await Promise.all([connect(server), connect(server, { token: ann.token })]);
  const others = [bob, fan, screen];
  for (const client of [fan, screen]) await client.must('room:open', { room, watch: true });

  const packets = others.map(({ socket }) => {
    const heard = [];
    socket.io.engine.on('message', (packet) => heard.push(packet));
    return heard;
  });
  async function catchUp() {
    const { version } = await ann.must('room:peek', { room });
    const versions = () => others.map(({ view }) => view.version);
    await expect.poll(versions, { interval: 1 }).toEqual([version, version, version]);
  }

  await hide({ ann, room, move, catchUp });
  await catchUp();
  for (const probe of probes) {
    await PROBES[probe]({ bob, fan, room, code });
    await catchUp();
  }
  for (const client of [ann, ...others]) client.socket.disconnect();

  // Presence and expiry go by the clock, and the room's id and code by chance.
  const steady = (heard) => heard.filter((packet) => !packet.includes('room:presence'));
  return packets.map((heard) =>
    steady(heard)
      .join('\n')
      .replace(new RegExp(`${room}|${code}|"expiresAt":\\d+`, 'g'), ''),
  );
}

test.each(HIDINGS)('%s changes nothing that others receive', async (_, hide, sign) => {
  const server = await testServer({ limits: { commandsPerSecond: 1000 } });
  const twoMoves = fc.shuffledSubarray(MOVES, { minLength: 2, maxLength: 2 });
  const probes = fc.array(fc.constantFrom(...Object.keys(PROBES)), { maxLength: 6, size: 'max' });

  const property = fc.asyncProperty(twoMoves, probes, async ([one, other], chosen) => {
    const heard = await overhear(server, hide, one, chosen);
    expect(heard[0]).toContain(sign);
    expect(await overhear(server, hide, other, chosen)).toEqual(heard);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});
