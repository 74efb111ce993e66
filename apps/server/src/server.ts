import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import { localHost, networkHost } from './addresses.ts';
import { startSweeper } from './documents/sweeper.ts';
import { createApp } from './http/app.ts';
import { loadShell } from './http/shell.ts';
import type { Log } from './log.ts';
import { HANDLERS, SWEEPS } from './routes.ts';
import { createServices } from './services.ts';
import type { Settings } from './settings.ts';
import { createSocketServer, Gateway } from './sockets/gateway.ts';
import { errorCode, StartError } from './start-error.ts';
import { openSqlite } from './store/sqlite.ts';
import type { Backend } from './store/store.ts';

export type RunningServer = {
  readonly localUrl: string;
  /** Null when other machines cannot reach the server. */
  readonly networkUrl: string | null;
  /** Finishes the commands under way, then drops the clients in a way that makes them reconnect. */
  close(): Promise<void>;
};

/** Rejects with a `StartError` for anything that the operator can put right. */
export async function startServer(settings: Settings, log: Log): Promise<RunningServer> {
  const http = createServer();
  // The port comes first: when a second copy is started, that is the clash people expect to hear of.
  await listen(http, settings);
  try {
    return await serve(http, openSqlite(settings.data), settings, log);
  } catch (error) {
    http.close();
    throw error;
  }
}

/** Runs the game on a server that is listening. Closing it closes the backend too. */
export async function serve(
  http: HttpServer,
  backend: Backend,
  settings: Settings,
  log: Log,
): Promise<RunningServer> {
  const shell = settings.webRoot === undefined ? null : loadShell(settings.webRoot);
  const io = createSocketServer(settings);
  const services = createServices(backend, io, settings.limits, log);
  const gateway = new Gateway(services, HANDLERS, settings, shell?.build ?? '');
  const stopHeartbeat = await services.nodes.start();
  const stopSweeper = startSweeper(services, SWEEPS);

  http.on('request', createApp(services, settings, shell));
  gateway.serve(io.attach(http));

  const address = http.address();
  const port = typeof address === 'object' && address ? address.port : settings.port;
  const network = networkHost(settings.host);
  return {
    localUrl: `http://${localHost(settings.host)}:${port}/`,
    networkUrl: settings.publicUrl ?? (network && `http://${network}:${port}/`),
    async close() {
      await Promise.all([gateway.drain(), stopSweeper()]);
      const closed = io.close();
      setImmediate(() => http.closeAllConnections());
      await closed;
      stopHeartbeat();
      await backend.store.close();
    },
  };
}

async function listen(http: HttpServer, { port, host }: Settings): Promise<void> {
  try {
    await once(http.listen({ port, host }), 'listening');
  } catch (error) {
    const code = errorCode(error);
    if (code === 'EADDRINUSE') {
      throw new StartError(
        `Port ${port} is in use. Stop what holds it, or choose another with --port.`,
      );
    }
    if (code === 'EACCES') {
      throw new StartError(
        `Port ${port} needs administrator rights. Choose one above 1023 with --port.`,
      );
    }
    throw new StartError(
      `Cannot listen on ${host} (${code}). Give --host an address of this machine.`,
    );
  }
}
