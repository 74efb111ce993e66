import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { takeTheClock } from '../testing/clock.ts';
import { connect, playRound, refusal, seatedPair } from '../testing/players.ts';
import { cableTo, testServer } from '../testing/servers.ts';

const times = (count, task) => Promise.all(Array.from({ length: count }, (_, n) => task(n)));
const create = (client, n) => client.send('room:create', { requestId: `${n}`, rules: 'rps' });
const from = (addresses) => ({ extraHeaders: { 'X-Forwarded-For': addresses } });

describe('by default', () => {
  test('a connection may send 20 commands at once, and is told when it may go on', async () => {
    const client = await connect(await testServer());
    const replies = await times(200, () => client.send('server:ping', {}));

    expect(replies.slice(0, 20).every(({ ok }) => ok)).toBe(true);
    const refused = replies.find(({ ok }) => !ok);
    expect(refused).toMatchObject(refusal('rate-limited', '20 a second'));
    expect(refused.retryAfterMs).toBeLessThanOrEqual(50);
    await expect.poll(async () => (await client.send('server:ping', {})).ok).toBe(true);
  });

  test('a message past 64 KiB ends its connection', async () => {
    const client = await connect(await testServer());
    await client.must('server:ping', { padding: 'x'.repeat(65_000) });
    await expect(client.send('server:ping', { padding: 'x'.repeat(66_000) })).rejects.toThrow(
      'disconnected',
    );
  });
});

test('a full server refuses new rooms, and those it has play on', async () => {
  const server = await testServer({ limits: { maxRooms: 1 } });
  const pair = await seatedPair(server);
  expect(await create(pair.bob, 1)).toEqual(refusal('rate-limited', 'This server is full'));
  await playRound(pair);
});

test('a connection follows only so many rooms, until it closes one', async () => {
  const client = await connect(await testServer({ limits: { maxSubscriptions: 2 } }));
  await client.send('room:open', { room: 'a'.repeat(20) });
  const [{ view }] = await times(2, (n) => create(client, n));

  expect(await create(client, 2)).toEqual(refusal('rate-limited', 'at most 2'));
  await client.must('room:close', { room: view.id });
  expect(await create(client, 2)).toMatchObject({ ok: true });
});

test('at the limit, the subscription to a finished room gives way to a new one', async () => {
  const client = await connect(await testServer({ limits: { maxSubscriptions: 2 } }));
  const [{ view }] = await times(2, (n) => create(client, n));
  await client.must('room:leave', { room: view.id, match: 1 });

  expect(await create(client, 2)).toMatchObject({ ok: true });
  expect(await create(client, 3)).toEqual(refusal('rate-limited', 'at most 2'));
});

test('sessions that never finish the handshake are capped', async () => {
  const server = await testServer({ limits: { connectionsPerAddress: 2 } });
  const statuses = [];
  for (let n = 0; n < 5; n++) {
    const response = await fetch(`${server.url}socket.io/?EIO=4&transport=polling`);
    statuses.push([response.status, await response.text()]);
  }
  expect(statuses.map(([status]) => status)).toEqual([200, 200, 200, 200, 403]);
  expect(statuses[4][1]).toContain('Too many unfinished connections');
});

test.each([
  ['one address', { connectionsPerAddress: 1 }, 8],
  ['the whole server', { maxConnections: 3 }, 3],
])('connections that send nothing are capped for %s', async (_, limits, allowed) => {
  const { port } = await testServer({ limits });
  const sockets = [];
  onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
  while (sockets.length <= allowed) {
    sockets.push(connectTcp(port, '127.0.0.1').on('error', () => {}));
    await once(sockets.at(-1), 'connect');
  }
  await expect.poll(() => sockets.findIndex(({ closed }) => closed)).toBe(allowed);
});

test('a client that stops reading is dropped, and one that reads as much is not', async () => {
  const server = await testServer({ limits: { commandsPerSecond: 1e6, maxBacklogBytes: 200_000 } });
  const pair = await seatedPair(server, { firstTo: null });
  const { ann, room } = pair;
  for (let round = 0; round < 100; round++) await playRound(pair);
  const cable = await cableTo(server);
  const slow = await connect(cable);
  await slow.must('room:open', { room });
  const spectators = () => ann.received('room:presence').at(-1)?.spectators;
  await expect.poll(spectators).toBe(1);

  cable.deafen();
  // The system's own buffers take some megabytes first.
  for (let batch = 0; batch < 300 && server.logged.length === 0; batch++) {
    await times(10, () => {
      slow.socket.emit('room:history', { room }, () => {});
      return ann.must('room:history', { room });
    });
  }
  expect(server.logged).toMatchObject([{ msg: 'A client that does not read was dropped.' }]);
  await expect.poll(spectators).toBe(0);
  await playRound(pair);
});

test('a connection that answers no ping is ended, and its player is shown as away', async () => {
  const pass = takeTheClock();
  const server = await testServer({ limits: { pingSeconds: 1 } });
  const cable = await cableTo(server);
  const { ann } = await seatedPair(server, {}, cable);
  const online = () => ann.received('room:presence').at(-1)?.online;
  await pass(13);
  expect(online()).toEqual([true, true]);

  cable.freeze();
  await pass(13);
  expect(online()).toEqual([true, false]);
});

describe('a forwarded address', () => {
  const limits = { connectionsPerAddress: 1 };
  const limited = { data: { code: 'rate-limited' } };

  test('is ignored unless a proxy is trusted', async () => {
    const server = await testServer({ limits });
    await connect(server, from('192.0.2.1'));
    await expect(connect(server, from('192.0.2.2'))).rejects.toMatchObject(limited);
  });

  test('is counted from the right, so a client cannot choose its own', async () => {
    const server = await testServer({ limits, trustProxy: 1 });
    await connect(server, from('192.0.2.1'));
    await connect(server, from('192.0.2.1, 192.0.2.2'));
    await expect(connect(server, from('192.0.2.3, 192.0.2.1'))).rejects.toMatchObject(limited);
  });

  test('counts with the rest of its IPv6 /64', async () => {
    const server = await testServer({ limits, trustProxy: 1 });
    await connect(server, from('2001:db8:0:1::1'));
    await connect(server, from('2001:db8:0:2::1'));
    await expect(connect(server, from('2001:db8:0:1::2'))).rejects.toMatchObject(limited);
  });
});

test.each(['websocket', 'polling'])('by %s, only the server’s own pages connect', async (way) => {
  const server = await testServer({ publicUrl: 'https://games.example/rps/' });
  const pageAt = (Origin) => connect(server, { transports: [way], extraHeaders: { Origin } });

  await pageAt(new URL(server.url).origin);
  await pageAt('https://games.example');
  for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
    await expect(pageAt(origin)).rejects.toThrow(/websocket error|poll error/);
  }
});
