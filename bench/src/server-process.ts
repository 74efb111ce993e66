import type { ChildProcess, StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { freePort } from '../../apps/server/src/testing/ports.ts';
import { launch } from './launch.ts';
import type { Reading } from './programs/probe.ts';
import type { Defer } from './scope.ts';

export function bundled(program: string): string {
  return join(import.meta.dirname, `../dist/${program}.js`);
}

/** A server under measurement: a Node process of its own on loopback, with the probe inside. */
export class ServerProcess {
  readonly url: string;
  readonly #child: ChildProcess;

  static async start(args: readonly string[], defer: Defer): Promise<ServerProcess> {
    const port = await freePort();
    const inherited = Object.entries(process.env).filter(([name]) => name === 'PATH');
    // Nothing else is passed on, so that no setting in the shell can point a server elsewhere.
    const env = { ...Object.fromEntries(inherited), PORT: String(port), NODE_ENV: 'production' };
    const stdio: StdioOptions = ['ignore', 'pipe', 'inherit', 'ipc'];
    const flags = ['--expose-gc', '--import', bundled('probe'), ...extraFlags()];
    const options = { env, stdio, ready: /http:\/\// };
    const child = await launch([process.execPath, ...flags, ...args], options, defer);
    return new ServerProcess(`http://127.0.0.1:${port}`, child);
  }

  private constructor(url: string, child: ChildProcess) {
    this.url = url;
    this.#child = child;
  }

  async read(reading: Reading): Promise<number> {
    this.#child.send(reading);
    const [value]: unknown[] = await once(this.#child, 'message');
    return Number(value);
  }

  pause(): void {
    this.#child.kill('SIGSTOP');
  }

  resume(): void {
    this.#child.kill('SIGCONT');
  }
}

/** For a profiler, such as `--perf-basic-prof`. Every contender gets the same. */
function extraFlags(): string[] {
  return process.env['BENCH_NODE_FLAGS']?.split(' ') ?? [];
}
