import { buildIfChanged } from './steps/build.js';
import { install } from './steps/install.js';

install();
buildIfChanged();

// The server runs in this process, so that signals reach it.
process.argv.splice(2, 0, 'serve');
await import('../bin/moropinzee.js');
