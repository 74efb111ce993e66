import { findProgram, installSystemPackage } from './system.js';

/** The programs that some tests run, by the name of the system's package. */
const SERVERS = {
  'redis-server': { paths: ['redis-server'], tests: 'the Redis store and several nodes' },
  nginx: { paths: ['nginx', '/usr/sbin/nginx'], tests: 'serving behind nginx' },
  caddy: { paths: ['caddy'], tests: 'serving over TLS, behind Caddy and through a tunnel' },
};

/**
 * @param {keyof typeof SERVERS} name
 * @returns {string | undefined}
 */
export function findServer(name) {
  return findProgram(SERVERS[name].paths);
}

/**
 * Installs those that are missing, where it may. Under CI, one that cannot be had ends the run.
 * @returns {string[]} A sentence for each group of tests that is left out.
 */
export function provideServers() {
  const omissions = Object.entries(SERVERS).flatMap(([name, { paths, tests }]) => {
    if (!findProgram(paths)) installSystemPackage(name);
    const path = findProgram(paths);
    if (!path) return `Left out: the tests of ${tests}. Install ${name} to run them.`;
    console.log(`The tests of ${tests} start their own ${path}.`);
    return [];
  });

  if (omissions.length > 0 && !['', '0', 'false'].includes(process.env['CI'] ?? '')) {
    console.error([...omissions, 'Under CI, no test may be left out.'].join('\n'));
    process.exit(1);
  }
  return omissions;
}
