import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { clientAddress } from '../addresses.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { AddressCounts } from './address-counts.ts';
import { isOwnOrigin } from './handshake.ts';
import { PARSER } from './parser.ts';

/** What carries a socket, by WebSocket or by polling. It exists before the handshake. */
type Link = Socket['conn'];

/** A whole office may reconnect at once while its old connections still look alive. */
const LINKS_PER_CONNECTION = 2;

export function createSocketServer({ limits }: Settings): Server {
  return new Server({
    serveClient: false,
    parser: PARSER,
    maxHttpBufferSize: limits.maxMessageBytes,
    connectTimeout: 10_000,
    pingInterval: 25_000,
    pingTimeout: 10_000,
  });
}

/** Attaches socket.io with the guards that apply below its handshake. */
export function attachGuarded(io: Server, http: HttpServer, settings: Settings, log: Log): void {
  const { limits, trustProxy } = settings;
  const maxLinks = limits.connectionsPerAddress * LINKS_PER_CONNECTION;
  const links = new AddressCounts();

  io.attach(http, {
    allowRequest(request, decide) {
      if (!isOwnOrigin(request, settings)) {
        decide('This page is not on the server’s own address. See --public-url.', false);
      } else if (links.of(clientAddress(request, trustProxy)) >= maxLinks) {
        decide('Too many unfinished connections from your address.', false);
      } else {
        decide(null, true);
      }
    },
  });

  io.engine.on('connection', (link: Link) => {
    const address = clientAddress(link.request, trustProxy);
    links.add(address);
    link.on('close', () => links.remove(address));
    dropWhenBehind(link, limits.maxBacklogBytes, log);
  });
}

/** socket.io queues without bound for a client that has stopped reading. */
function dropWhenBehind(link: Link, maxBytes: number, log: Log): void {
  let queued = 0;
  link.on('drain', () => (queued = 0));
  link.on('packetCreate', ({ data }: { readonly data?: string }) => {
    if (link.transport.writable || queued > maxBytes) return;
    queued += data?.length ?? 0;
    if (queued <= maxBytes) return;
    log.warn('A client that does not read was dropped.');
    // Not at once: the sender may be part-way through a list of sockets.
    queueMicrotask(() => link.close(true));
  });
}
