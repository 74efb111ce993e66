import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { errorCode, StartError } from '../start-error.ts';
import { trackConnections, type Connections } from './connections.ts';

/** After a restart every page returns at once, and one that finds the queue full waits seconds. */
const BACKLOG = 4096;
/** How long a client gets to take its leave. A dead phone would otherwise hold up a restart. */
const FAREWELL_MS = 1000;

/** A port that is held. Until `answerWith` is called, every request is told to try again. */
export type Listener = {
  readonly http: Server;
  readonly connections: Connections;
  readonly port: number;
  answerWith(app: RequestListener): void;
  close(): Promise<void>;
};

type Place = { readonly port: number; readonly host?: string | undefined };

/** `option` names the options that chose the place, such as `--metrics-`, for the remedy. */
export async function listen(place: Place, option = '--'): Promise<Listener> {
  let answer: RequestListener = (_request, response) => response.writeHead(503).end();
  const http = createServer(
    { headersTimeout: 10_000, requestTimeout: 20_000, connectionsCheckingInterval: 5000 },
    (request, response) => answer(request, response),
  );
  const connections = trackConnections(http);

  try {
    await once(http.listen({ port: place.port, host: place.host, backlog: BACKLOG }), 'listening');
  } catch (error) {
    throw new StartError(explain(errorCode(error), place, option));
  }

  const address = http.address();
  return {
    http,
    connections,
    port: typeof address === 'object' && address ? address.port : place.port,
    answerWith: (app) => (answer = app),
    async close() {
      const timer = setTimeout(() => connections.destroyAll(), FAREWELL_MS);
      await new Promise((resolve) => http.close(resolve));
      clearTimeout(timer);
    },
  };
}

function explain(code: string, { port, host }: Place, option: string): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Stop what holds it, or choose another with ${option}port.`;
    case 'EACCES':
      return `Port ${port} needs administrator rights. Choose one above 1023 with ${option}port.`;
    default:
      return `Cannot listen on ${host} (${code}). Give ${option}host an address of this machine.`;
  }
}
