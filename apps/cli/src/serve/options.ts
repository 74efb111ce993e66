import { plainText } from '@moropinzee/rules';
import {
  DEFAULT_LIMITS,
  DEFAULT_PORT,
  defaultDataFolder,
  LIMIT_CEILINGS,
  LIMIT_MEANINGS,
  LOG_LEVELS,
  type Limits,
  type Settings,
} from '@moropinzee/server';
import { InvalidArgumentError, Option } from 'commander';
import { homeUrl, wholeNumber } from '../arguments.ts';

export type ServeOptions = Omit<Settings, 'limits' | 'webRoot' | 'metrics'> &
  Limits & {
    readonly web: boolean;
    readonly share?: boolean;
    readonly logLevel: (typeof LOG_LEVELS)[number];
    readonly metricsPort?: number;
    readonly metricsHost: string;
  };

export function serveOptions(): Option[] {
  return [...placeOptions(), ...operatingOptions(), ...limitOptions()];
}

function placeOptions(): Option[] {
  return [
    setting('--port <number>', 'port to listen on; 0 takes any free one', 'PORT')
      .argParser(wholeNumber(0, 65_535))
      .default(DEFAULT_PORT),
    shareOption(),
    setting('--host <address>', 'address to listen on (default: every interface)'),
    setting('--data <folder>', 'where rooms are stored').default(defaultDataFolder()),
    setting('--redis <url>', 'store rooms in Redis, to share them between servers'),
    setting('--public-url <url>', 'the address that players use, for links').argParser(homeUrl),
    setting('--trust-proxy <hops>', 'how many proxies stand in front of the server')
      .argParser(wholeNumber(0))
      .default(0),
    setting('--embed-sites <list>', 'sites that may show the game in a frame').argParser(origins),
    new Option('--no-web', 'leave the browser client to another server, as in development'),
  ];
}

/** Commander takes any value of a flag's variable for a yes, and "0" must not open a tunnel. */
function shareOption(): Option {
  const description = 'let friends anywhere play, through a Cloudflare tunnel';
  const wanted = /^(1|true|yes|y|on)$/.test(plainText(process.env['MOROPINZEE_SHARE'] ?? ''));
  if (wanted) return setting('--share', description);
  return new Option('--share', `${description} (env: MOROPINZEE_SHARE=1)`);
}

/** Sites as people list them: apart by commas or spaces, with or without a scheme or a path. */
function origins(typed: string): string[] {
  return (typed.match(/[^\s,;]+/g) ?? []).map((site) => {
    const { origin } = new URL(homeUrl(site.includes('://') ? site : `https://${site}`));
    if (/^https?:\/\/(\*\.)?[a-z\d.-]+(:\d+)?$/.test(origin)) return origin;
    throw new InvalidArgumentError('Give sites such as school.example or *.school.example.');
  });
}

function operatingOptions(): Option[] {
  return [
    setting('--log-level <level>', 'the least that is logged').choices(LOG_LEVELS).default('info'),
    setting('--metrics-port <number>', 'serve Prometheus metrics on this port').argParser(
      wholeNumber(1, 65_535),
    ),
    setting('--metrics-host <address>', 'address for the metrics').default('127.0.0.1'),
  ];
}

function limitOptions(): Option[] {
  const defaults: Readonly<Record<string, number>> = DEFAULT_LIMITS;
  const ceilings: Readonly<Record<string, number>> = LIMIT_CEILINGS;
  return Object.entries(LIMIT_MEANINGS).map(([name, meaning]) =>
    setting(`--${name.replace(/[A-Z]/g, '-$&').toLowerCase()} <number>`, meaning)
      .argParser(wholeNumber(1, ceilings[name]))
      .default(defaults[name])
      .helpGroup('Limits:'),
  );
}

/** An option that an environment variable also sets: `MOROPINZEE_` and its name in capitals. */
function setting(flags: string, description: string, variable?: string): Option {
  const option = new Option(flags, description);
  const name = variable ?? `MOROPINZEE_${option.name().replaceAll('-', '_').toUpperCase()}`;
  // Compose files and service units leave a variable empty to mean that it is not set.
  return process.env[name] === '' ? option : option.env(name);
}
