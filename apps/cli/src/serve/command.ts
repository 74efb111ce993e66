import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createLog, startServer, type Settings } from '@moropinzee/server';
import type { Command } from 'commander';
import { banner } from './banner.ts';
import { followRoomSeconds, serveOptions, type ServeOptions } from './options.ts';
import { shareThroughTunnel } from './share.ts';

export function addServe(program: Command): void {
  const command = program
    .command('serve', { isDefault: true })
    .description('serve the game to browsers')
    .hook('preAction', followRoomSeconds)
    .action(serve);
  for (const option of serveOptions()) command.addOption(option);
}

async function serve({ logLevel, share, ...options }: ServeOptions): Promise<void> {
  const log = createLog(process.stderr, logLevel);
  const server = await startServer(toSettings(options), log);

  const stopping = new AbortController();
  // npm passes on the terminal's Ctrl-C, so one key press can bring two signals.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (stopping.signal.aborted) return;
      stopping.abort();
      void server.close().then(() => log.info({ signal }, 'The server has stopped.'));
    });
  }
  const sharedUrl = share ? await shareThroughTunnel(server, stopping.signal) : null;
  if ((options.web || sharedUrl) && !stopping.signal.aborted)
    console.log(banner(server, sharedUrl));
}

function toSettings(options: Omit<ServeOptions, 'logLevel' | 'share'>): Settings {
  const { port, host, data, redis, publicUrl, trustProxy, embedSites, ...rest } = options;
  const { web, metricsPort, metricsHost, ...limits } = rest;
  // The build puts the client beside the bundle that holds this code.
  const webRoot = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
  return {
    port,
    host,
    data: resolve(data),
    redis,
    publicUrl,
    trustProxy,
    embedSites,
    webRoot: web ? webRoot : undefined,
    metrics: metricsPort === undefined ? undefined : { port: metricsPort, host: metricsHost },
    limits,
  };
}
