import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { launchServer } from '../../apps/server/src/testing/built-server.ts';
import { paceClicks } from './conditions.ts';

export { expect };

/** Runs `use` with a way to start built servers, and ends them all afterwards. */
async function withServers(use) {
  const started = [];
  await use(async (options = {}) => {
    const data = mkdtempSync(join(tmpdir(), 'moropinzee-'));
    const server = await launchServer({ data, ...options });
    started.push(server);
    return Object.assign(server, { site: `http://game.test:${server.port}/` });
  });
  for (const server of started) {
    await server.kill();
    rmSync(server.data, { recursive: true, force: true });
  }
}

export const test = base.extend({
  /** The server that most tests share. */
  server: [
    ({ playwright: _playwright }, use) => withServers(async (start) => use(await start())),
    { scope: 'worker' },
  ],

  /** Starts a server for one test, which may kill it or give it flags. */
  ownServer: ({ playwright: _playwright }, use) => withServers(use),

  /**
   * Opens a page in a browser profile of its own. The test fails if any such page throws,
   * breaks the content security policy, or asks another host for anything.
   */
  visitor: async ({ browser, server }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (url = server.site, { before, paced = true, ...options } = {}) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      contexts.push(context);
      if (paced) await context.addInitScript(paceClicks);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (new URL(request.url()).host !== new URL(url).host) faults.push(request.url());
      });
      const page = await context.newPage();
      await before?.(page);
      await page.goto(url);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
