import type { Redis } from 'ioredis';
import * as z from 'zod/mini';
import { errorCode, StartError } from '../health/faults.ts';
import { KEYS } from './redis-layout.ts';
import { isReply } from './redis-link.ts';

/** The version of the layout of keys. */
const FORMAT = 1;

/** What each Redis setting must be for an acknowledged pick to be safe. */
const DURABLE = {
  appendonly: 'yes',
  appendfsync: 'always',
  'no-appendfsync-on-rewrite': 'no',
  'maxmemory-policy': 'noeviction',
};

const REMEDIES = [
  [
    /NOPERM|can't (access|publish|run)/,
    'Give its user the keys, channels and commands: ~moropinzee:* &moropinzee:* +@all.',
  ],
  [/WRONGPASS|NOAUTH/, 'Correct the user and password in --redis.'],
  [
    /ALTNAME|EXPIRED/,
    'Its certificate has expired, or is for another name than the one in --redis.',
  ],
  [
    /CERT|SIGNATURE/,
    'Its certificate is not trusted: give the file of its authority in NODE_EXTRA_CA_CERTS.',
  ],
] as const;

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
    if (!isReply(error)) throw error;
    return null;
  }
}

// Neither message below repeats the URL, because it may hold a password.

export function readUrl(typed: string): string {
  const url = typed.includes('://') ? typed.trim() : `redis://${typed.trim()}`;
  if (URL.canParse(url) && /^rediss?:\/\/[^/]+(\/\d*)?(\?.*)?$/.test(url)) return url;
  throw new StartError('Give --redis a URL such as redis://localhost:6379, or rediss:// for TLS.');
}

export function explain(failure: unknown, url: string): StartError {
  if (failure instanceof StartError) return failure;
  const error = failure instanceof Error && failure.cause ? failure.cause : failure;
  const reason = errorCode(error) || (error instanceof Error ? error.message : 'no answer');
  const [, remedy] = REMEDIES.find(([pattern]) => pattern.test(reason)) ?? [];
  const cause = `Cannot use Redis at ${new URL(url).host} (${reason}).`;
  return new StartError(`${cause} ${remedy ?? 'Start it, or correct --redis.'}`);
}
