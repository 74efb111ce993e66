import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createLog, startServer, type Settings } from '@moropinzee/server';
import type { Command } from 'commander';
import { banner } from './banner.ts';
import { serveOptions, type ServeOptions } from './options.ts';

export function addServe(program: Command): void {
  const command = program
    .command('serve', { isDefault: true })
    .description('serve the game to browsers')
    .action(serve);
  for (const option of serveOptions()) command.addOption(option);
}

async function serve({ logLevel, ...options }: ServeOptions): Promise<void> {
  const log = createLog(process.stderr, logLevel);
  const server = await startServer(toSettings(options), log);

  let closing: Promise<void> | undefined;
  // npm passes on the terminal's Ctrl-C, so one key press can bring two signals.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      closing ??= server.close().then(() => log.info({ signal }, 'The server has stopped.'));
    });
  }
  if (options.web) console.log(banner(server));
}

function toSettings(options: Omit<ServeOptions, 'logLevel'>): Settings {
  const { port, host, data, redis, publicUrl, trustProxy, ...rest } = options;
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
    webRoot: web ? webRoot : undefined,
    metrics: metricsPort === undefined ? undefined : { port: metricsPort, host: metricsHost },
    limits,
  };
}
