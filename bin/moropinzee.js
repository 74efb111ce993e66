#!/usr/bin/env node
import './check-node.js';
import { existsSync } from 'node:fs';

const bundle = new URL('../dist/cli/main.js', import.meta.url);

if (existsSync(bundle)) {
  await import(bundle.href);
} else {
  console.error('Moropinzee has not been built. Run "npm run build" in its folder.');
  process.exitCode = 1;
}
