import { join } from 'node:path';
import { buildIfChanged } from './steps/build.js';
import { whenChanged } from './steps/freshness.js';
import { install } from './steps/install.js';
import { ROOT, run, toolPath } from './steps/run.js';

install();
buildIfChanged();

whenChanged('bench/peers/node_modules/.installed', ['bench/peers/package-lock.json'], () => {
  console.log('Installing the peers...');
  run('npm', ['ci', '--loglevel=error'], { cwd: join(ROOT, 'bench/peers') });
});
// `npm test` cannot check the types of what it does not install.
run(process.execPath, [toolPath('typescript', 'tsc'), '-p', 'bench/peers']);
run(process.execPath, [toolPath('vite'), 'build', '-c', 'bench/vite.config.ts', '-l', 'error']);

run(process.execPath, [toolPath('tsx'), 'bench/peers/main.ts', ...process.argv.slice(2)]);
