import { buildIfChanged } from './steps/build.js';
import { install } from './steps/install.js';
import { run, toolPath } from './steps/run.js';

install();
buildIfChanged();

const main = 'apps/server/src/testing/chaos/main.ts';
run(process.execPath, [toolPath('tsx'), main, ...process.argv.slice(2)]);
