import { once } from 'node:events';
import { createServer } from 'node:net';
import { renderUnicodeCompact } from 'uqr';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect, playRound, seatedPair } from '../../../server/src/testing/players.ts';
import { spawnedServer, temporaryFolder } from '../../../server/src/testing/servers.ts';
import { standInCloudflared } from '../testing/cloudflared.ts';
import { shareThroughTunnel } from './share.ts';

const address = 'https://calm-otter.tunnel.test';

async function sharing(behaviour, { args = ['--share'], env = {} } = {}) {
  const cloudflared = standInCloudflared(temporaryFolder(), behaviour);
  const server = await spawnedServer({ args, env: { ...cloudflared.env, ...env } });
  return { cloudflared, server };
}

const publicUrls = (client) => client.received('server:hello').map(({ publicUrl }) => publicUrl);

describe.skipIf(process.platform === 'win32')('--share', () => {
  test.each(['stdout', 'stderr'])('prints first the address that came on %s', async (stream) => {
    const { cloudflared, server } = await sharing({ address, stream });
    const args = ['tunnel', '--url', `http://127.0.0.1:${server.port}`];
    expect(cloudflared.run()).toMatchObject({ args, updates: false });
    expect(/http\S+/.exec(server.output)[0]).toBe(`${address}/`);
    await expect
      .poll(() => server.output)
      .toContain(renderUnicodeCompact(`${address}/`, { border: 2 }));
  });

  test.each([
    [undefined, false],
    ['0', false],
    ['False', false],
    ['1', true],
    [' TRUE ', true],
  ])('with MOROPINZEE_SHARE as %j, there is a tunnel: %s', async (MOROPINZEE_SHARE, wanted) => {
    const { cloudflared } = await sharing({ address }, { args: [], env: { MOROPINZEE_SHARE } });
    expect(cloudflared.run() !== null).toBe(wanted);
  });

  test('puts the address in the greeting and in previews, and never contacts it', async () => {
    let contacts = 0;
    const listener = createServer((socket) => socket.destroy()).on(
      'connection',
      () => (contacts += 1),
    );
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void listener.close());
    const url = `https://127.0.0.1:${listener.address().port}/`;
    const { server } = await sharing({ address: url.slice(0, -1) });

    const { ann, code } = await seatedPair(server);
    expect(publicUrls(ann)).toEqual([url]);
    const page = await (await fetch(`${server.url}r/${code}`)).text();
    expect(page).toContain(`"og:url" content="${url}r/${code}"`);
    expect(page).toContain(`"og:image" content="${url}social.png"`);
    await server.kill('SIGTERM');
    expect(contacts).toBe(0);
  });

  test('without cloudflared says in one line how to get it, and serves locally', async () => {
    const server = await spawnedServer({ args: ['--share'], env: { PATH: temporaryFolder() } });
    await expect.poll(() => server.output).toMatch(/^--share needs cloudflared.* Install it .+$/m);
    await playRound(await seatedPair(server));
  });

  test('passes on why the tunnel failed, and takes no address from the error', async () => {
    const error = 'Post "https://api.tunnel.test/tunnel": no such host\u001B[2J';
    const { server } = await sharing({ error });
    await expect.poll(() => server.output).toContain('could not be opened (Post "https://api');
    expect(server.output).not.toContain('\u001B');
    const pair = await seatedPair(server);
    await playRound(pair);
    expect(publicUrls(pair.ann)).toEqual([null]);
  });

  test('gives up on a cloudflared that never gives an address', async () => {
    const cloudflared = standInCloudflared(temporaryFolder(), {});
    vi.stubEnv('PATH', cloudflared.env.PATH);
    const told = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => void vi.unstubAllEnvs());
    onTestFinished(() => told.mockRestore());

    const server = { tunnelTarget: 'http://127.0.0.1:1' };
    expect(await shareThroughTunnel(server, new AbortController().signal, 100)).toBeNull();
    expect(told.mock.calls).toEqual([[expect.stringContaining('no address after 0.1 s')]]);
  });

  test('says when the tunnel dies, and takes its address out of open pages’ links', async () => {
    const { cloudflared, server } = await sharing({ address });
    const host = await connect(server);
    process.kill(cloudflared.run().pid, 'SIGKILL');

    await expect.poll(() => server.output).toContain('The tunnel has closed (ended by SIGKILL)');
    await expect.poll(() => publicUrls(host)).toEqual([`${address}/`, null]);
    await playRound(await seatedPair(server));
  });

  test.each(['SIGTERM', 'SIGKILL'])('ends the tunnel when the server gets %s', async (signal) => {
    const { cloudflared, server } = await sharing({ address });
    expect(cloudflared.isRunning()).toBe(true);
    await server.kill(signal);
    await expect.poll(cloudflared.isRunning).toBe(false);
    expect(server.output).not.toContain('The tunnel has closed');
  });

  test('counts visitors by their own addresses, which nobody else can choose', async () => {
    const args = ['--share', '--connections-per-address', '1'];
    const { server } = await sharing({ address }, { args });
    const Host = new URL(address).host;
    const from = (forwarded, headers = {}) =>
      connect(server, { extraHeaders: { 'X-Forwarded-For': forwarded, ...headers } });
    const limited = { data: { code: 'rate-limited' } };

    // More than the connections that one address may hold, and all of them the tunnel's.
    for (let n = 1; n <= 10; n++) await from(`192.0.2.${n}`, { Host });
    await expect(from('192.0.2.99, 192.0.2.1', { Host })).rejects.toMatchObject(limited);

    await from('192.0.2.20');
    await expect(from('192.0.2.21')).rejects.toMatchObject(limited);
  });
});
