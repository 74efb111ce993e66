import { rmSync } from 'node:fs';
import { provideEngines, SCREENSHOTS } from './steps/engines.js';
import { install } from './steps/install.js';
import { run, toolPath } from './steps/run.js';

install();

const { found, omissions } = provideEngines();
process.on('exit', () => omissions.forEach((omission) => console.log(omission)));
if (found === 0) {
  console.error('No browser could be had, so nothing was tried.');
  process.exit(1);
}

rmSync(SCREENSHOTS, { recursive: true, force: true });
console.log(`Screenshots go to ${SCREENSHOTS}.`);
const playwright = toolPath('@playwright/test', 'playwright');
run(process.execPath, [playwright, 'test', '-c', 'e2e/browsers', ...process.argv.slice(2)]);
