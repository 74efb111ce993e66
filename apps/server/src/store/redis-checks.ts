import type { Redis } from 'ioredis';
import * as z from 'zod/mini';
import { StartError } from '../health/faults.ts';
import { KEYS } from './redis-layout.ts';
import { replyCode } from './redis-link.ts';

/** The version of the layout of keys. */
const FORMAT = 1;

/** What each Redis setting must be for an acknowledged pick to be safe. */
const DURABLE = {
  appendonly: 'yes',
  appendfsync: 'always',
  'no-appendfsync-on-rewrite': 'no',
  'maxmemory-policy': 'noeviction',
};

const configReply = z.array(z.string());

/** Marks an empty database as ours, and says so. One in a newer format is refused, untouched. */
export async function claimDatabase(redis: Redis): Promise<{ wasEmpty: boolean }> {
  const format = Number(await redis.get(KEYS.format));
  if (format === 0) await redis.set(KEYS.format, FORMAT, 'NX');
  if (format <= FORMAT) return { wasEmpty: format === 0 };
  throw new StartError(
    `This Redis database was written by a newer Moropinzee (format ${format}; this one reads up to ${FORMAT}). Upgrade, or choose another with --redis.`,
  );
}

/** One sentence for each setting that can lose an acknowledged pick. */
export async function durabilityWarnings(redis: Redis): Promise<string[]> {
  const warnings: string[] = [];
  for (const [name, wanted] of Object.entries(DURABLE)) {
    const actual = await readSetting(redis, name);
    if (actual === wanted) continue;
    const finding = actual === null ? `does not show its ${name}` : `has "${name} ${actual}"`;
    warnings.push(
      `Redis ${finding}. Without "${name} ${wanted}" it can lose an acknowledged pick.`,
    );
  }
  return warnings;
}

/** Null where CONFIG is forbidden, as it is by most hosted services. */
async function readSetting(redis: Redis, name: string): Promise<string | null> {
  try {
    return configReply.parse(await redis.config('GET', name))[1] ?? null;
  } catch (error) {
    if (replyCode(error) === null) throw error;
    return null;
  }
}
