import { whenChanged } from './freshness.js';
import { run, toolPath } from './run.js';

const SOURCES = ['apps', 'packages', 'package.json', 'pnpm-lock.yaml', 'tsconfig.base.json'];

export function build() {
  const env = { ...process.env, NODE_ENV: 'production' };
  for (const app of ['cli', 'web']) {
    const config = `apps/${app}/vite.config.ts`;
    run(process.execPath, [toolPath('vite'), 'build', '-c', config, '-l', 'warn'], { env });
  }
}

export function buildIfChanged() {
  whenChanged('dist/.built', SOURCES, () => {
    console.log('Building...');
    build();
  });
}
