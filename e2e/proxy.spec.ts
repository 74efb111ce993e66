import { mkdirSync } from 'node:fs';
import { launchNginx, NGINX } from '../apps/server/src/testing/nginx.ts';
import { freePort } from '../apps/server/src/testing/ports.ts';
import { linkIn, pair, pick, playRound, verdict } from './support/actions.ts';
import { expect, test as base } from './support/fixtures.ts';

const test = base.extend({
  /** Starts a server under /rps/ behind nginx, as the hosting guide says to. */
  proxied: async ({ ownServer }, use, { outputDir }) => {
    let nginx;
    await use(async (upgrades) => {
      const port = await freePort();
      const site = `http://game.test:${port}/rps/`;
      const server = await ownServer({ args: ['--trust-proxy', '1', '--public-url', site] });
      mkdirSync(outputDir, { recursive: true });
      nginx = await launchNginx(outputDir, { port, nodes: [server], upgrades });
      return { site, server };
    });
    await nginx?.kill();
  },
});

test.skip(!NGINX, 'It needs nginx.');

for (const transport of ['WebSocket', 'polling']) {
  test(`behind nginx under a prefix, play goes on by ${transport}`, async ({
    visitor,
    proxied,
  }) => {
    const { site, server } = await proxied(transport === 'WebSocket');
    const seen = { strays: [], frames: 0 };
    function before(page) {
      page.on('websocket', (socket) => socket.on('framereceived', () => (seen.frames += 1)));
      page.on('response', (response) => {
        if (response.status() === 404) seen.strays.push(response.url());
      });
    }

    const { ann, bob, invite } = await pair(visitor, { site }, { before });
    expect(invite.startsWith(`${site}r/`)).toBe(true);
    const fan = await visitor(await linkIn(ann, 'Watch link'), { before });
    await playRound(ann, bob, 'Monkey', 'Ninja');
    await expect(verdict(fan)).toContainText('Monkey fools Ninja');

    await pick(ann, 'Zombie');
    await ann.reload();
    await server.restart();
    await pick(bob, 'Pirate');
    for (const page of [ann, bob, fan]) {
      await expect(verdict(page)).toContainText('Zombie eats Pirate');
      expect(page.url().startsWith(site)).toBe(true);
    }
    expect(seen.strays).toEqual([]);
    expect(seen.frames > 0).toBe(transport === 'WebSocket');
  });
}
