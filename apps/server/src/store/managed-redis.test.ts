import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { describe, expect, onTestFinished, test } from 'vitest';
import { playRound, seatedPair } from '../testing/players.ts';
import { REDIS_SERVER } from '../testing/redis.ts';
import { spawnedRedis, spawnedServer, temporaryFolder, testServer } from '../testing/servers.ts';

/** TLS in front of Redis, as hosted services have it: only for a client that names the server. */
async function behindTls(redis) {
  const folder = temporaryFolder();
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });

  const front = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (near) => {
    near.on('error', () => {});
    if (near.servername !== 'localhost') return void near.destroy();
    near.pipe(connect(redis.port, '127.0.0.1').on('error', () => {})).pipe(near);
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void front.close());
  return { url: `rediss://localhost:${front.address().port}`, cert };
}

describe.skipIf(!REDIS_SERVER)('a managed Redis', () => {
  test('is told the server’s name, once its certificate is trusted as the message says', async () => {
    const { url, cert } = await behindTls(await spawnedRedis());
    await expect(testServer({ redis: url })).rejects.toThrow(/not trusted.* NODE_EXTRA_CA_CERTS/);

    const env = { NODE_EXTRA_CA_CERTS: cert };
    const pair = await seatedPair(await spawnedServer({ args: ['--redis', url], env }));
    await playRound(pair);
    expect(pair.ann.view.score).toEqual([1, 0]);
  });

  test('whose user may use no channels says which rights to give, and works with them', async () => {
    const redis = await spawnedRedis();
    await redis.call('ACL', 'SETUSER', 'game', 'on', '>word', 'resetchannels', '~*', '+@all');
    const args = ['--redis', `redis://game:word@127.0.0.1:${redis.port}`];
    const { status, message } = await spawnedServer({ args }).catch((failure) => failure);
    expect([status, message]).toEqual([1, expect.stringMatching(/^Cannot use .*NOPERM.*\n$/)]);

    const [, rights] = /commands: (.*)\./.exec(message);
    await redis.call('ACL', 'SETUSER', 'game', 'resetkeys', ...rights.split(' '));
    await playRound(await seatedPair(await spawnedServer({ args })));
  });

  test('that is flushed has everyone, on every node, told that their room is gone', async () => {
    const redis = await spawnedRedis();
    const [east, west] = [
      await testServer({ redis: redis.url }),
      await testServer({ redis: redis.url }),
    ];
    const { ann, bob, room } = await seatedPair(east, {}, west);
    await redis.call('FLUSHALL');

    for (const each of [ann, bob])
      await expect.poll(() => each.received('room:gone')).toEqual([{ room }]);
    expect(await redis.call('GET', 'moropinzee:format')).toBe('1');
    await playRound(await seatedPair(east, {}, west));
  });
});
