import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchRedis, REDIS_SERVER } from './redis.ts';

const DATABASES = 1024;

/** Vitest's global setup: one Redis for the whole run, in which each test takes a database. */
export default async function startSharedRedis(project) {
  if (!REDIS_SERVER) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'moropinzee-'));
  const redis = await launchRedis(folder, { databases: DATABASES });
  project.provide('sharedRedis', { url: redis.url, databases: DATABASES });

  return async () => {
    await redis.kill();
    rmSync(folder, { recursive: true, force: true });
  };
}
