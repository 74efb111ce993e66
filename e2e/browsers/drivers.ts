import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { freePort } from '../../apps/server/src/testing/ports.ts';

const ON_A_SCREEN = ['--auto-servernum', '--server-args=-screen 0 1920x1200x24'];

const FIREFOX_PREFERENCES = {
  // Firefox calls home in many ways. With every name on loopback, none leaves the machine.
  'network.dns.forceResolve': '127.0.0.1',
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
};

/** How each family's WebDriver server is started, given the paths of the engine's parts. */
const FAMILIES = {
  gecko: ([geckodriver, binary], port) => ({
    command: [geckodriver, '--host', '127.0.0.1', '--port', port],
    env: { MOZ_HEADLESS: '1', MOZ_HEADLESS_WIDTH: '1920', MOZ_HEADLESS_HEIGHT: '1200' },
    capabilities: { 'moz:firefoxOptions': { binary, prefs: FIREFOX_PREFERENCES } },
  }),
  webkit: ([xvfb, driver], port) => ({
    command: [xvfb, ...ON_A_SCREEN, driver, '--host=127.0.0.1', `--port=${port}`],
  }),
  qt: ([xvfb, python], port) => ({
    command: [xvfb, ...ON_A_SCREEN, python, join(import.meta.dirname, 'qt-driver.py'), port],
    env: {
      QT_QUICK_BACKEND: 'software',
      QTWEBENGINE_CHROMIUM_FLAGS: [
        '--disable-gpu --disable-background-networking',
        process.getuid() === 0 ? '--no-sandbox' : '',
      ].join(' '),
    },
  }),
};

/** Starts a browser, hands `use` a way to send it WebDriver commands, and ends it afterwards. */
export async function withBrowser(family, paths, use) {
  const port = String(await freePort());
  const { command, env, capabilities = {} } = FAMILIES[family](paths, port);
  // In a process group of its own, so that the browser and its screen can be ended with it.
  const options = { env: { ...process.env, ...env }, stdio: 'ignore', detached: true };
  const driver = spawn(command[0], command.slice(1), options);
  const ended = once(driver, 'exit');
  const end = () => driver.exitCode === null && process.kill(-driver.pid);
  process.once('exit', end);

  async function send(method, path, body) {
    const request = {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 30_000 });
    const wanted = { capabilities: { alwaysMatch: capabilities } };
    const session = `/session/${(await send('POST', '/session', wanted)).sessionId}`;
    try {
      await use((path, body) => send(body ? 'POST' : 'GET', `${session}/${path}`, body));
    } finally {
      await send('DELETE', session);
    }
  } finally {
    process.off('exit', end);
    end();
    await ended;
  }
}
