import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../../../..');
export const BIN = join(ROOT, 'bin/moropinzee.js');

/** A running program whose output is recorded. It is killed, if need be, when the test ends. */
export function startProgram(program, args, { env, cwd } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  // A program may end before it has read all its input.
  child.stdin.on('error', () => {});

  let seen = 0;
  const running = {
    child,
    output: '',
    errors: '',
    type: (text) => child.stdin.write(text),
    /** Waits for the text to appear after whatever was last waited for. */
    async sees(text) {
      await expect.poll(() => running.output.slice(seen)).toContain(text);
      seen = running.output.indexOf(text, seen) + text.length;
    },
    ended: once(child, 'close').then(([code]) => ({
      code,
      output: running.output,
      errors: running.errors,
    })),
  };
  child.stdout.setEncoding('utf8').on('data', (text) => (running.output += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (running.errors += text));
  return running;
}

/** The built command, with its input left open. */
export function start(args, options) {
  return startProgram(process.execPath, [BIN, ...args], options);
}

/** The built command, given all its input at once. */
export function run(args, input = '', options) {
  const running = start(args, options);
  running.child.stdin.end(input);
  return running.ended;
}

/** Other systems' `script` takes different options, and needs a terminal of its own. */
export const HAS_PSEUDO_TERMINAL = process.platform === 'linux';

/** A shell line on a pseudo-terminal. In it, `moropinzee` is the built command. */
export function startOnTerminal(line, env) {
  // The trap lets the shell outlive a Ctrl-C, as an interactive one does.
  const setUp = `trap : INT; moropinzee() { "${process.execPath}" "${BIN}" "$@"; }`;
  return startProgram('script', ['-qec', `${setUp}; ${line}`, '/dev/null'], {
    env: { SHELL: '/bin/sh', TERM: 'xterm', CI: undefined, FORCE_COLOR: undefined, ...env },
  });
}
