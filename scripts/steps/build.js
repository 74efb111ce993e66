import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { whenChanged } from './freshness.js';
import { ROOT, run, toolPath } from './run.js';

const STAMP = 'dist/.built';
const SOURCES = [
  'apps',
  'packages',
  'package.json',
  'pnpm-lock.yaml',
  'scripts/steps/build.js',
  'tsconfig.base.json',
];

export function buildIfChanged() {
  whenChanged(STAMP, SOURCES, bundle);
}

export function build() {
  rmSync(join(ROOT, STAMP), { force: true });
  buildIfChanged();
}

function bundle() {
  console.log('Building...');
  const env = { ...process.env, NODE_ENV: 'production' };
  for (const app of ['cli', 'web']) {
    const config = `apps/${app}/vite.config.ts`;
    run(process.execPath, [toolPath('vite'), 'build', '-c', config, '-l', 'warn'], { env });
  }
  addFontLicence();
}

/** Vite lists the licences of bundled scripts only, and the font's must travel with it too. */
function addFontLicence() {
  const font = '@fontsource/lilita-one';
  const licence = readFileSync(join(ROOT, 'apps/web/node_modules', font, 'LICENSE'), 'utf8');
  appendFileSync(join(ROOT, 'dist/web/LICENSES.md'), `\n## ${font} (OFL-1.1)\n\n${licence}`);
}
