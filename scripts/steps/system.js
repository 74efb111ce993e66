import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/**
 * The first of these programs that is there, each given as a name on the PATH or a full path.
 * @param {string[]} candidates
 * @returns {string | undefined}
 */
export function findProgram(candidates) {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  return candidates
    .flatMap((name) => (isAbsolute(name) ? name : folders.map((folder) => join(folder, name))))
    .find(isExecutable);
}

/**
 * Installs one of the system's packages. Without root and apt, it does nothing.
 * @param {string} name
 */
export function installSystemPackage(name) {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return;
  console.log(`Running as root, so installing the system's ${name} package...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (/** @type {string[]} */ ...args) =>
    spawnSync('apt-get', ['-y', '-qq', ...args], { env, stdio: 'inherit' });
  // A failed update is no reason to stop: the package may be in a list that did arrive.
  apt('update');
  apt('install', '--no-install-recommends', name);
}

/** @param {string} path */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
