import { describe, expect, onTestFinished, test } from 'vitest';
import { launchNginx, NGINX } from '../testing/nginx.ts';
import { connect, openPage, playRound, seatedPair } from '../testing/players.ts';
import { freePort } from '../testing/ports.ts';
import { temporaryFolder, testServer } from '../testing/servers.ts';
import { smallWebRoot } from '../testing/web-root.ts';

async function behindNginx({ upgrades = true, limits = {}, host = null }) {
  const port = await freePort();
  const server = await testServer({ trustProxy: 1, webRoot: smallWebRoot(), limits });
  const nginx = await launchNginx(temporaryFolder(), { port, nodes: [server], upgrades, host });
  onTestFinished(() => nginx.kill());

  const origin = `http://127.0.0.1:${port}`;
  const socket = (options = {}) => connect({ url: origin }, { path: '/rps/socket.io', ...options });
  return { server, origin, url: `${origin}/rps/`, socket };
}

describe.skipIf(!NGINX)('behind nginx, as the guide sets it up', () => {
  test.each([true, false])('a round is played (upgrades passed on: %s)', async (upgrades) => {
    const proxy = await behindNginx({ upgrades });
    const byWebSocket = proxy.socket({ extraHeaders: { Origin: proxy.origin } });
    expect(await byWebSocket.then(Boolean, () => false)).toBe(upgrades);

    const pair = await seatedPair(proxy.server);
    const page = openPage(proxy, pair.ann.token);
    const feed = page.follow(`${proxy.url}r/${pair.code}`);
    await playRound(pair);
    await expect.poll(() => feed.view?.score).toEqual([1, 0]);
    const pick = { room: pair.room, match: 1, round: 2, move: 'rock' };
    expect(await page.connection.send('room:pick', pick)).toMatchObject({ ok: true });
  });

  test('the prefix without its slash, and index.html, both lead to the home page', async () => {
    const { origin, url } = await behindNginx({});
    for (const path of ['/rps', '/rps/index.html']) {
      expect(await fetch(origin + path)).toMatchObject({ status: 200, url });
    }
  });

  test('a Host without its port refuses pages, and the log says once what to do', async () => {
    const { server, origin, socket } = await behindNginx({ host: '$host' });
    const page = () => socket({ extraHeaders: { Origin: origin } });
    for (let n = 0; n < 3; n++) await expect(page()).rejects.toThrow('websocket error');
    const msg = expect.stringContaining('Host $http_host');
    expect(server.logged).toMatchObject([{ level: 'warn', msg, origin, host: '127.0.0.1' }]);
  });

  test('a client cannot choose its own address or host by sending the headers', async () => {
    const { socket } = await behindNginx({ limits: { connectionsPerAddress: 1 } });
    const elsewhere = { Origin: 'http://other.example', 'X-Forwarded-Host': 'other.example' };
    await expect(socket({ extraHeaders: elsewhere })).rejects.toThrow('websocket error');

    await socket({ extraHeaders: { 'X-Forwarded-For': '192.0.2.1' } });
    await expect(socket({ extraHeaders: { 'X-Forwarded-For': '192.0.2.2' } })).rejects.toThrow(
      'Too many connections',
    );
  });
});
