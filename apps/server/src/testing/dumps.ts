import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { DATABASE_FILE } from '../store/sqlite-file.ts';
import { connect } from './players.ts';
import { REDIS_SERVER } from './redis.ts';
import { redisDatabase, temporaryFolder, testServer } from './servers.ts';

const CENTURY = 100 * 365 * 24 * 60 * 60;

export const dump = (name) => readFileSync(new URL(`releases/${name}`, import.meta.url), 'utf8');

export function restoreSqlite(name) {
  const data = temporaryFolder();
  const database = new Database(join(data, DATABASE_FILE));
  database.exec(dump(name));
  database.close();
  return { data };
}

/** The dump holds one command on each line. */
async function restoreRedis(name) {
  const redis = await redisDatabase();
  const client = new Redis(redis);
  for (const line of dump(name).trim().split('\n')) await client.call(...JSON.parse(line));
  client.disconnect();
  return { redis };
}

/** For `describe.each`: each store's dump of that name, and how to restore it. */
export function dumpsOf(name) {
  return [
    [`${name}.sql`, restoreSqlite],
    ...(REDIS_SERVER ? [[`${name}.redis.jsonl`, restoreRedis]] : []),
  ];
}

export const secret = (word) => word.padEnd(21, '-');

/** A server on the saved database, with the three players who made it. */
export async function playersOf(restored) {
  const lifetimes = ['room', 'played', 'quick', 'unusedRoom', 'search'];
  const limits = Object.fromEntries(lifetimes.map((name) => [`${name}Seconds`, CENTURY]));
  const server = await testServer({ ...restored, limits });
  return Promise.all(['ann', 'bob', 'cy'].map((name) => connect(server, { token: secret(name) })));
}
