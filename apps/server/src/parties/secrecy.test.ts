import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { partyClient, startedRumble } from '../testing/parties.ts';
import { testServer } from '../testing/servers.ts';

const MOVES = ['monkey', 'robot', 'pirate', 'ninja', 'zombie'];

/** What the others can do while Ann's pick is hidden, short of revealing it. */
const PROBES = {
  reopen: ({ bob, party }) => bob.send('party:open', { party }),
  peek: ({ fan, party }) => fan.send('party:peek', { party }),
  standings: ({ bob }) => bob.order('party:standings'),
  people: ({ host }) => host.order('party:people'),
  rename: ({ bob }) => bob.order('party:rename', { name: 'Robert' }),
  pick: ({ bob }) => bob.order('party:pick', { round: 1, move: 'robot' }),
  pickAhead: ({ bob }) => bob.order('party:pick', { round: 2, move: 'robot' }),
  pickUnseated: ({ host }) => host.order('party:pick', { round: 1, move: 'ninja' }),
  join: ({ fan, code }) => fan.send('party:join', { code, name: 'Fan' }),
  pause: ({ host }) => host.order('party:pause', { paused: true }),
  remove: ({ host }) => host.order('party:remove', { person: '1' }),
  end: ({ host }) => host.order('party:end'),
  again: ({ host }) => host.order('party:again'),
};

/** Every packet that the host, Bob, a spectator and Ann's own shared screen receive, byte for byte. */
async function overhear(server, move, probes) {
  const { host, guests, party, code } = await startedRumble([server], 3, {
    rules: 'mrpnz',
    timerSeconds: null,
  });
  const [ann, bob] = guests;
  const [fan, screen] = [
    await partyClient(server),
    await partyClient(server, { token: ann.token }),
  ];
  const others = [host, bob, fan, screen];
  for (const client of [fan, screen]) await client.must('party:open', { party, watch: true });

  const packets = others.map(({ socket }) => {
    const heard = [];
    socket.io.engine.on('message', (packet) => heard.push(packet));
    return heard;
  });
  async function catchUp() {
    const { version } = await ann.must('party:peek', { party });
    const caughtUp = () => others.every((client) => client.party.version === version);
    await expect.poll(caughtUp, { interval: 1 }).toBe(true);
  }

  await ann.order('party:pick', { round: 1, move });
  await catchUp();
  for (const probe of probes) {
    await PROBES[probe]({ host, bob, fan, party, code });
    await catchUp();
  }
  const csv = await (await fetch(`${server.url}w/${party}/standings.csv`)).text();
  for (const client of [...guests, ...others]) client.socket.disconnect();

  // Presence goes by the clock, and the party's id and code by chance.
  const steady = (heard) => heard.filter((packet) => !packet.includes('party:presence'));
  return [
    ...packets.map((heard) => steady(heard).join('\n').replaceAll(party, '').replaceAll(code, '')),
    csv,
  ];
}

test('a hidden pick in a rumble changes nothing that others receive', async () => {
  const server = await testServer({ limits: { commandsPerSecond: 1000 } });
  const twoMoves = fc.shuffledSubarray(MOVES, { minLength: 2, maxLength: 2 });
  const probes = fc.array(fc.constantFrom(...Object.keys(PROBES)), { maxLength: 4, size: 'max' });

  const property = fc.asyncProperty(twoMoves, probes, async (moves, chosen) => {
    const [one, other] = await Promise.all(moves.map((move) => overhear(server, move, chosen)));
    expect(one[0]).toContain('"picked":1');
    expect(other).toEqual(one);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});
