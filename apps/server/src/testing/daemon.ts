import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** A real program that can be killed and started again. It needs no test runner. */
export class Daemon {
  /** Everything that it has printed, over all its runs. */
  output = '';
  #command;
  #ready;
  #env;
  #child = null;

  /** It counts as started once it prints something that matches `ready`. */
  constructor(command, ready, env = {}) {
    this.#command = command;
    this.#ready = ready;
    this.#env = env;
  }

  get pid() {
    return this.#child?.pid;
  }

  get running() {
    return this.#child !== null;
  }

  /** Rejects with what it printed if it ends first. */
  start() {
    const [program, ...args] = this.#command;
    const env = { ...process.env, ...this.#env };
    const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
    const killWithUs = () => child.kill('SIGKILL');
    process.setMaxListeners(0).once('exit', killWithUs);
    this.#child = child;

    let printed = '';
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
          this.output += text;
          printed += text;
          if (this.#ready.test(printed)) resolve(this);
        });
      }
      child.on('error', reject).on('close', (status) => {
        process.off('exit', killWithUs);
        this.#child = null;
        reject(Object.assign(new Error(printed), { status }));
      });
    });
  }

  /** Resolves with the exit status, or the name of the signal that ended it. */
  async kill(signal = 'SIGKILL') {
    if (!this.#child) return null;
    const closed = once(this.#child, 'close');
    this.#child.kill(signal);
    const [status, endedBy] = await closed;
    return status ?? endedBy;
  }

  async restart(signal = 'SIGKILL') {
    await this.kill(signal);
    return this.start();
  }

  /** It keeps its sockets open and answers nothing, until `thaw`. */
  freeze() {
    this.#child?.kill('SIGSTOP');
  }

  thaw() {
    this.#child?.kill('SIGCONT');
  }
}
