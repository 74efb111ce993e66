import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** Nothing that is installed or built is made from these. */
const IGNORED = /^(node_modules|testing)$|\.test\.ts$/;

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
  // A step that fails half-way leaves outputs that belong to no inputs.
  rmSync(path, { force: true });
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
    .filter((name) => !IGNORED.test(name))
    .toSorted()
    .flatMap((name) => filesIn(join(path, name)));
}
