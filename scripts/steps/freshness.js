import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/**
 * Does a step unless its stamp shows that it was done for the same inputs.
 * @param {string} stamp A file among the step's outputs.
 * @param {string[]} inputs Files and folders.
 * @param {() => void} step
 */
export function whenChanged(stamp, inputs, step) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  const fingerprint = hash.digest('hex');

  const path = join(ROOT, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === fingerprint) return;
  step();
  writeFileSync(path, fingerprint);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (statSync(join(ROOT, path)).isFile()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => name !== 'node_modules')
    .toSorted()
    .flatMap((name) => filesIn(join(path, name)));
}
