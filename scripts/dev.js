import { spawn } from 'node:child_process';
import { install } from './steps/install.js';
import { ROOT, toolPath } from './steps/run.js';

install();

// Vite serves the page on PORT, and passes the sockets on to the server on the next port.
const port = Number(process.env['PORT'] ?? 3000);
const serve = ['serve', '--no-web', '--port', String(port + 1), '--data', '.data'];
const commands = [
  [toolPath('tsx'), 'watch', '--clear-screen=false', 'apps/cli/src/main.ts', ...serve],
  [toolPath('vite'), '-c', 'apps/web/vite.config.ts', '--clearScreen', 'false'],
];

const children = commands.map((args) =>
  spawn(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 'inherit', 'inherit'] }),
);
const stopAll = () => children.forEach((child) => child.kill());
for (const child of children) child.on('exit', stopAll);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopAll);
