import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findServer } from '../../../../scripts/steps/servers.js';
import { Daemon } from './daemon.ts';

/** Undefined where there is none. `npm test` then says that it leaves those tests out. */
export const CADDY = findServer('caddy');

const GUIDE = new URL('../../../../docs/hosting.md', import.meta.url);

/** The bodies of the guide's site blocks: for the root of a site, and for a prefix. */
export function caddyRecipes() {
  const blocks = readFileSync(GUIDE, 'utf8').matchAll(
    /```caddyfile\ngames\.example \{(.*?)\}\n```/gs,
  );
  const [root, prefixed] = [...blocks].map(([, body]) => body);
  return { root, prefixed };
}

/**
 * Starts Caddy at https://game.test:PORT on loopback, with a certificate of its own making.
 * `recipe` names the server as the guide does. The caller must end it.
 */
export function launchCaddy(folder, { port, server, recipe }) {
  if (!recipe.includes('127.0.0.1:3000')) throw new Error('The recipe names no server.');
  const file = join(folder, 'Caddyfile');
  writeFileSync(
    file,
    `{
      admin off
      local_certs
      skip_install_trust
      auto_https disable_redirects
    }
    game.test:${port} {
      bind 127.0.0.1
      ${recipe.replace('127.0.0.1:3000', `127.0.0.1:${server.port}`)}
    }`,
  );
  const env = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const ready = /^(?=.*serving initial configuration)(?=.*certificate obtained)/s;
  return new Daemon([CADDY, 'run', '--config', file], ready, env).start();
}
