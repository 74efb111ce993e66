import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { provideBrowser } from './steps/browser.js';
import { install } from './steps/install.js';
import { ROOT, run, toolPath } from './steps/run.js';
import { provideServers } from './steps/servers.js';

/**
 * @param {string} title
 * @param {string} tool
 * @param {string[]} args
 */
function check(title, tool, args) {
  console.log(`\n== ${title}`);
  const startedAt = Date.now();
  run(process.execPath, [tool, ...args]);
  console.log(`Passed in ${((Date.now() - startedAt) / 1000).toFixed(1)} s.`);
}

/** Each project is checked by itself, so each sees only the globals of the place where it runs. */
function typedProjects() {
  const workspaces = ['packages', 'apps'].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`),
  );
  return [...workspaces, 'apps/web/worker', 'bench', '.'].filter((folder) =>
    existsSync(join(ROOT, folder, 'tsconfig.json')),
  );
}

install();
provideBrowser();
const omissions = provideServers();
process.on('exit', () => omissions.forEach((omission) => console.log(omission)));

check('Format', toolPath('oxfmt'), ['--check']);
check('Lint', toolPath('oxlint'), ['--type-aware', '--deny-warnings']);
for (const project of typedProjects()) {
  check(`Types: ${project}`, toolPath('typescript', 'tsc'), ['-p', project]);
}

// Each of these builds first, unless the build is fresh.
check('Tests', toolPath('vitest'), ['run']);
check('Browser tests', toolPath('@playwright/test', 'playwright'), ['test']);
