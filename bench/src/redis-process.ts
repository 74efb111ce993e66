import type { StdioOptions } from 'node:child_process';
import { Redis } from 'ioredis';
import { freePort } from '../../apps/server/src/testing/ports.ts';
import { launch } from './launch.ts';
import { scratchFolder, type Defer } from './scope.ts';
import { sum } from './statistics.ts';

export type RedisProcess = {
  readonly url: string;
  /** The total of these fields of `INFO`. */
  read(...fields: string[]): Promise<number>;
};

/** A Redis on loopback that syncs every write to disk before it answers. */
export async function startRedis(program: string, defer: Defer): Promise<RedisProcess> {
  const port = String(await freePort());
  const place = ['--bind', '127.0.0.1', '--port', port, '--dir', scratchFolder(defer)];
  const durable = ['--appendonly', 'yes', '--appendfsync', 'always', '--save', ''];
  const stdio: StdioOptions = ['ignore', 'pipe', 'inherit'];
  await launch([program, ...place, ...durable], { stdio, ready: /Ready to accept/ }, defer);

  const url = `redis://127.0.0.1:${port}`;
  const client = new Redis(url);
  defer(() => client.disconnect());
  return {
    url,
    async read(...fields) {
      const info = await client.info();
      return sum(fields.map((field) => Number(new RegExp(`^${field}:(.+)`, 'm').exec(info)?.[1])));
    },
  };
}
