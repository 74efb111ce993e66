import { startSweeper } from './documents/sweeper.ts';
import { HANDLERS, SWEEPS } from './handlers.ts';
import type { Log } from './health/log.ts';
import { startWatchdog } from './health/watchdog.ts';
import { createApp } from './http/app.ts';
import { listen } from './http/listener.ts';
import { loadShell } from './http/shell.ts';
import { localHost, networkHosts } from './network.ts';
import { createServices, listenToBus } from './services.ts';
import type { Settings } from './settings.ts';
import { Site } from './site.ts';
import { Gateway } from './sockets/gateway.ts';
import { attachGuarded, createSocketServer } from './sockets/transport.ts';
import { openSqlite } from './store/sqlite.ts';
import type { Backend } from './store/store.ts';

export type RunningServer = {
  readonly localUrl: string;
  /** Where other machines may reach the server, the likeliest first. */
  readonly networkUrls: readonly string[];
  /** Where a tunnel on this machine should send its visitors. */
  readonly tunnelTarget: string;
  /** Puts a tunnel's address in every link from now on, or with null takes it out again. */
  shareAt(tunnelUrl: string | null): void;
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
    const { port, shareAt } = await assemble(settings, log, open, defer);
    const { host, publicUrl } = settings;
    const urlAt = (name: string): string => `http://${name}:${port}/`;
    return {
      localUrl: urlAt(localHost(host, 'localhost')),
      networkUrls: publicUrl ? [publicUrl] : networkHosts(host).map(urlAt),
      tunnelTarget: `http://${localHost(host, '127.0.0.1')}:${port}`,
      shareAt,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function assemble(
  settings: Settings,
  log: Log,
  open: OpenBackend,
  defer: Defer,
): Promise<{ port: number; shareAt: RunningServer['shareAt'] }> {
  const site = new Site(settings);
  const shell = settings.webRoot === undefined ? null : loadShell(settings.webRoot);
  // The port comes first: when a second copy is started, that is the clash people expect to hear of.
  const listener = await listen(settings);
  defer(() => listener.close());
  listener.connections.limit(settings.limits, site);

  const backend = await open(settings, log);
  defer(() => backend.store.close());
  const io = createSocketServer(settings);
  const services = createServices(backend, io, settings.limits, log);
  defer(await listenToBus(services));
  defer(await startWatchdog(services.outages, backend));

  const gateway = new Gateway(services, HANDLERS, settings, site, shell?.build ?? '');
  if (settings.metrics) {
    const metrics = (await import('./health/metrics.ts')).createMetrics(services, io);
    const scraped = await listen(settings.metrics, '--metrics-');
    defer(() => scraped.close());
    scraped.answerWith(metrics.app);
    gateway.observeWith(metrics.observe);
  }

  listener.answerWith(createApp(services, settings, site, shell));
  attachGuarded(io, listener.http, site, settings.limits, log);
  gateway.serve(io);
  defer(() => Promise.all([io.close(), listener.close()]));
  defer(startSweeper(services, SWEEPS));
  defer(() => gateway.drain());
  return {
    port: listener.port,
    shareAt(tunnelUrl) {
      site.tunnelUrl = tunnelUrl;
      gateway.greetAgain(io);
    },
  };
}

async function openBackend({ redis, data }: Settings, log: Log): Promise<Backend> {
  if (redis === undefined) return openSqlite(data);
  // Like the metrics, it is loaded only where it is used.
  return (await import('./store/redis.ts')).openRedis(redis, log);
}
