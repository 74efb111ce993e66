import { run } from './steps/run.js';

// npm runs this before it packs the project, which it also does to install from a git address.

const { npm_command, npm_config_user_agent = '', npm_config_ignore_scripts } = process.env;

// The build itself begins with `pnpm install`, which would come back here without end.
const insidePnpmInstall = npm_config_user_agent.startsWith('pnpm/') && npm_command !== 'pack';
// Up to version 10, `npm pack --ignore-scripts` runs this script all the same.
const unwanted = npm_config_ignore_scripts === 'true';

if (!insidePnpmInstall && !unwanted) {
  // Standard output is npm's: scripts read the tarball's name or its JSON from it.
  run(process.execPath, ['scripts/build.js'], { stdio: ['ignore', process.stderr, 'inherit'] });
}
