import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { whenChanged } from './freshness.js';
import { ROOT, run, toolPath } from './run.js';

const SOURCES = ['apps', 'packages', 'package.json', 'pnpm-lock.yaml', 'tsconfig.base.json'];

export function build() {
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

export function buildIfChanged() {
  whenChanged('dist/.built', SOURCES, () => {
    console.log('Building...');
    build();
  });
}
