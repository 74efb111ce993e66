import { localHost, networkHost } from './addresses.ts';
import { startSweeper } from './documents/sweeper.ts';
import { HANDLERS, SWEEPS } from './handlers.ts';
import type { Log } from './health/log.ts';
import { startWatchdog } from './health/watchdog.ts';
import { createApp } from './http/app.ts';
import { listen } from './http/listener.ts';
import { loadShell } from './http/shell.ts';
import { createServices, listenToBus } from './services.ts';
import type { Settings } from './settings.ts';
import { Gateway } from './sockets/gateway.ts';
import { attachGuarded, createSocketServer } from './sockets/transport.ts';
import { openSqlite } from './store/sqlite.ts';
import type { Backend } from './store/store.ts';

export type RunningServer = {
  readonly localUrl: string;
  /** Null when other machines cannot reach the server. */
  readonly networkUrl: string | null;
  /** Finishes the commands under way, then drops the clients in a way that makes them reconnect. */
  close(): Promise<void>;
};

type OpenBackend = (settings: Settings, log: Log) => Promise<Backend>;

/** Notes how to stop what has just been started. Things stop in the reverse order. */
type Defer = (stop: () => unknown) => void;

/** Rejects with a `StartError` for anything that the operator can put right. */
export async function startServer(
  settings: Settings,
  log: Log,
  open: OpenBackend = openBackend,
): Promise<RunningServer> {
  const stops: (() => unknown)[] = [];
  const defer: Defer = (stop) => stops.unshift(stop);
  async function close(): Promise<void> {
    for (const stop of stops.splice(0)) await stop();
  }

  try {
    const port = await assemble(settings, log, open, defer);
    const network = networkHost(settings.host);
    return {
      localUrl: `http://${localHost(settings.host)}:${port}/`,
      networkUrl: settings.publicUrl ?? (network && `http://${network}:${port}/`),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Resolves with the port. */
async function assemble(
  settings: Settings,
  log: Log,
  open: OpenBackend,
  defer: Defer,
): Promise<number> {
  const shell = settings.webRoot === undefined ? null : loadShell(settings.webRoot);
  // The port comes first: when a second copy is started, that is the clash people expect to hear of.
  const listener = await listen(settings);
  defer(() => listener.close());
  listener.connections.limit(settings);

  const backend = await open(settings, log);
  defer(() => backend.store.close());
  const io = createSocketServer(settings);
  const services = createServices(backend, io, settings.limits, log);
  defer(await listenToBus(services));
  defer(await startWatchdog(services.outages, backend));

  const gateway = new Gateway(services, HANDLERS, settings, shell?.build ?? '');
  if (settings.metrics) {
    const metrics = (await import('./health/metrics.ts')).createMetrics(services, io);
    const scraped = await listen(settings.metrics, '--metrics-');
    defer(() => scraped.close());
    scraped.answerWith(metrics.app);
    gateway.observeWith(metrics.observe);
  }

  listener.answerWith(createApp(services, settings, shell));
  attachGuarded(io, listener.http, settings, log);
  gateway.serve(io);
  defer(() => Promise.all([io.close(), listener.close()]));
  defer(startSweeper(services, SWEEPS));
  defer(() => gateway.drain());
  return listener.port;
}

async function openBackend({ redis, data }: Settings, log: Log): Promise<Backend> {
  if (redis === undefined) return openSqlite(data);
  // Like the metrics, it is loaded only where it is used.
  return (await import('./store/redis.ts')).openRedis(redis, log);
}
