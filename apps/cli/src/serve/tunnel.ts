import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Alone on a line of a box. The notice before it and the errors name other addresses. */
const BOXED_ADDRESS = /\|\s*(https:\/\/[\w.-]+(?::\d+)?)\/?\s*\|/;
const LOG_PREFIX = /^\S+ [A-Z]{3} /;
/** Asked to stop, cloudflared lingers for up to 30 seconds. */
const LINGER_MS = 1000;
const LONGEST_REASON = 300;

export type Tunnel = {
  /** Null if it ended without giving one. */
  readonly address: Promise<string | null>;
  /** Its last words, or null if there was no cloudflared to run. */
  readonly ended: Promise<string | null>;
  close(): void;
};

/** Runs a Cloudflare quick tunnel to `target`, for no longer than this process lives. */
export function openTunnel(target: string): Tunnel {
  const child = spawn('cloudflared', ['tunnel', '--url', target], {
    stdio: ['ignore', 'pipe', 'pipe'],
    // Away from a terminal, cloudflared would download its own updates.
    env: { ...process.env, NO_AUTOUPDATE: 'true' },
  });
  child.once('spawn', () => endWithThisProcess(child));

  let lastWords = '';
  const ended = new Promise<string | null>((resolve) => {
    child.on('error', ({ code, message }: NodeJS.ErrnoException) =>
      resolve(code === 'ENOENT' ? null : message),
    );
    child.on('close', (status, signal) =>
      resolve(signal ? `ended by ${signal}` : lastWords || `exit status ${status}`),
    );
  });

  const address = new Promise<string | null>((resolve) => {
    function hear(line: string): void {
      const [, origin] = BOXED_ADDRESS.exec(line) ?? [];
      if (origin) resolve(`${origin.toLowerCase()}/`);
      lastWords = line.replace(LOG_PREFIX, '').trim().slice(0, LONGEST_REASON) || lastWords;
    }
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', hear);
    void ended.then(() => resolve(null));
  });

  return {
    address,
    ended,
    close() {
      child.kill();
      setTimeout(() => child.kill('SIGKILL'), LINGER_MS).unref();
    },
  };
}

/**
 * A tunnel that outlived `kill -9` would put the next program on this port on the internet.
 * So a second process waits for its input to end, which it does however this one dies.
 */
function endWithThisProcess(child: ChildProcess): void {
  const script = `process.stdin.resume().on('end', () => process.kill(${child.pid}, 'SIGKILL'))`;
  const keeper = spawn(process.execPath, ['--eval', script], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.on('exit', () => keeper.kill('SIGKILL'));
}
