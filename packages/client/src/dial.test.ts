import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { isUpgrade, layCable } from '../../../apps/server/src/testing/cable.ts';
import { takeTheClock } from '../../../apps/server/src/testing/clock.ts';
import { openPage } from '../../../apps/server/src/testing/players.ts';
import { cableTo, testServer } from '../../../apps/server/src/testing/servers.ts';

const ping = (connection) => connection.send('server:ping', {});

test('polling gets past an unanswered upgrade, which is given up for one that works', async () => {
  const pass = takeTheClock();
  const cable = await cableTo(await testServer());
  let upgrades = 0;
  cable.swallow((request) => isUpgrade(request) && ++upgrades === 1);
  const { connection, statuses } = openPage(cable);

  // After 7 seconds the first upgrade would have timed out by itself.
  await pass(5);
  expect([upgrades, cable.swallowed.size]).toEqual([2, 0]);
  expect(await ping(connection)).toMatchObject({ ok: true });
  expect(statuses).toEqual(['online']);
});

test('with every upgrade unanswered it connects, and comes back without asking for more', async () => {
  const pass = takeTheClock();
  const cable = await cableTo(await testServer());
  let upgrades = 0;
  cable.swallow((request) => isUpgrade(request) && ++upgrades > 0);
  const { connection, statuses } = openPage(cable);
  await pass(12);
  expect([upgrades, connection.status.is]).toEqual([2, 'online']);

  cable.unplug();
  await expect.poll(() => connection.status.is).toBe('offline');
  cable.plugIn();
  expect(await ping(connection)).toMatchObject({ ok: true });
  await pass(10);
  expect(statuses).toEqual(['online', 'offline', 'online']);
  expect(upgrades).toBe(2);
});

test.each([
  ['before its upgrade was due', 4],
  ['long after its upgrade was given up', 125],
])('a connection that is cut %s asks for a WebSocket again', async (_, seconds) => {
  const pass = takeTheClock();
  const cable = await cableTo(await testServer());
  cable.swallow(isUpgrade);
  const { connection, statuses } = openPage(cable);
  await pass(seconds);
  await ping(connection);

  const requests = [];
  cable.swallow((request) => void requests.push(request));
  cable.unplug();
  await expect.poll(() => statuses).toEqual(['online', 'offline']);
  await pass(1);
  expect(requests.some(isUpgrade)).toBe(true);
});

test('a WebSocket that works is the only connection made', async () => {
  const pass = takeTheClock();
  const cable = await cableTo(await testServer());
  const requests = [];
  cable.swallow((request) => void requests.push(request));
  await ping(openPage(cable).connection);
  await pass(10);
  expect(requests.map(isUpgrade)).toEqual([true]);
});

test('where polling is not sticky, a WebSocket that failed at first is tried again', async () => {
  const server = await testServer();
  const stranger = createServer((request, response) => {
    if (request.url.includes('sid=')) return response.writeHead(400).end();
    response.end('0{"sid":"lost","upgrades":[],"pingInterval":25000,"pingTimeout":20000}');
  });
  await once(stranger.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void stranger.close());

  let [port, upgradesPass] = [0, false];
  const cable = await layCable(() => port);
  onTestFinished(() => cable.close());
  cable.swallow((request) => {
    port = upgradesPass && isUpgrade(request) ? server.port : stranger.address().port;
    return false;
  });
  const { connection } = openPage(cable);
  await expect.poll(() => connection.status.is).toBe('offline');

  upgradesPass = true;
  expect(await ping(connection)).toMatchObject({ ok: true });
});
