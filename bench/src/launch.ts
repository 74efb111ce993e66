import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import type { Defer } from './scope.ts';

type Launch = SpawnOptions & {
  /** The program counts as started once it prints something that matches. */
  readonly ready: RegExp;
};

/** Runs a program until its scope ends. Its standard output must be a pipe. */
export function launch(
  [program, ...args]: readonly [string, ...string[]],
  { ready, ...options }: Launch,
  defer: Defer,
): Promise<ChildProcess> {
  const child = spawn(program, args, options);
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);
  defer(async () => {
    process.off('exit', kill);
    if (kill()) await once(child, 'exit');
  });

  return new Promise((resolve, reject) => {
    let printed = '';
    child.stdout?.on('data', (chunk: Buffer) => {
      printed += chunk.toString();
      if (ready.test(printed)) resolve(child);
    });
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`${program} ended before it was ready.\n${printed}`)));
  });
}
