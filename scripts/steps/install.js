import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { whenChanged } from './freshness.js';
import { ROOT, run } from './run.js';

/** Installs the dependencies with the pinned pnpm, which npm fetches. */
export function install() {
  whenChanged('node_modules/.installed', ['pnpm-lock.yaml', 'pnpm-workspace.yaml'], () => {
    const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    console.log(`Installing the dependencies with ${packageManager}...`);
    const pnpm = ['exec', '--yes', `--package=${packageManager}`, '--', 'pnpm'];
    // The build needs the development tools whatever NODE_ENV says.
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'];
    run('npm', [...pnpm, 'install', ...flags], { shell: process.platform === 'win32' });
  });
}
