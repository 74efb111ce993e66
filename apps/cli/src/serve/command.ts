import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  createLog,
  DEFAULT_LIMITS,
  DEFAULT_PORT,
  defaultDataFolder,
  LIMIT_MEANINGS,
  startServer,
  type Limits,
  type Settings,
} from '@moropinzee/server';
import { Option, type Command } from 'commander';
import { homeUrl, wholeNumber } from '../arguments.ts';
import { banner } from './banner.ts';

type Options = Omit<Settings, 'limits' | 'webRoot'> & Limits & { readonly web: boolean };

export function addServe(program: Command): void {
  const command = program
    .command('serve', { isDefault: true })
    .description('serve the game to browsers')
    .action(serve);
  for (const option of [...placeOptions(), ...limitOptions()]) command.addOption(option);
}

async function serve(options: Options): Promise<void> {
  const { port, host, data, publicUrl, trustProxy, web, ...limits } = options;
  // The build puts the client beside the bundle that holds this code.
  const webRoot = web
    ? fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url))
    : undefined;
  const settings = { port, host, data: resolve(data), publicUrl, trustProxy, webRoot, limits };
  const server = await startServer(settings, createLog(process.stderr));

  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  if (web) console.log(banner(server));
}

function placeOptions(): Option[] {
  return [
    new Option('--port <number>', 'port to listen on; 0 takes any free one')
      .env('PORT')
      .argParser(wholeNumber(0, 65_535))
      .default(DEFAULT_PORT),
    setting('--host <address>', 'address to listen on (default: every interface)'),
    setting('--data <folder>', 'where rooms are stored').default(defaultDataFolder()),
    setting('--public-url <url>', 'the address that players use, for links').argParser(homeUrl),
    setting('--trust-proxy <hops>', 'how many proxies stand in front of the server')
      .argParser(wholeNumber(0))
      .default(0),
    new Option('--no-web', 'leave the browser client to another server, as in development'),
  ];
}

function limitOptions(): Option[] {
  const defaults: Readonly<Record<string, number>> = DEFAULT_LIMITS;
  return Object.entries(LIMIT_MEANINGS).map(([name, meaning]) =>
    setting(`--${name.replace(/[A-Z]/g, '-$&').toLowerCase()} <number>`, meaning)
      .argParser(wholeNumber(1))
      .default(defaults[name])
      .helpGroup('Limits:'),
  );
}

/** An option that `MOROPINZEE_` and its name in capitals also sets. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`MOROPINZEE_${option.name().replaceAll('-', '_').toUpperCase()}`);
}
