import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { serve } from '../server.ts';
import { DEFAULT_LIMITS } from '../settings.ts';
import { openSqlite } from '../store/sqlite.ts';
import { launchServer } from './built-server.ts';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'moropinzee-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server in this process, on loopback, that closes when the test ends. */
export async function testServer(options = {}) {
  const { limits = {}, data = temporaryFolder(), backend = openSqlite(data), ...rest } = options;
  const settings = { port: 0, host: '127.0.0.1', data, trustProxy: 0, ...rest };
  const http = createServer();
  await once(http.listen(settings.port, settings.host), 'listening');

  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const all = { ...settings, limits: { ...DEFAULT_LIMITS, ...limits } };
  const server = await serve(http, backend, all, log);

  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  return { url: server.localUrl, port: http.address().port, data, backend, logged, close };
}

/** The built server in a process of its own, which is killed when the test ends. */
export async function spawnedServer({ data = temporaryFolder(), ...options } = {}) {
  const server = await launchServer({ data, ...options });
  onTestFinished(() => server.kill());
  return server;
}
