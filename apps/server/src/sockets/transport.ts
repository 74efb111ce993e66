import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import type { Log } from '../health/log.ts';
import { AddressCounts } from '../limits/address-counts.ts';
import type { Limits, Settings } from '../settings.ts';
import type { Site } from '../site.ts';
import { PARSER } from './parser.ts';

/** What carries a socket, by WebSocket or by polling. It exists before the handshake. */
type Link = Socket['conn'];

/** A whole office may reconnect at once while its old connections still look alive. */
const LINKS_PER_CONNECTION = 2;

const FOREIGN_PAGE =
  'A page was refused a socket, because its origin is not the host that it asked for. If a proxy stands in front, have it pass on the host with its port (in nginx, "proxy_set_header Host $http_host"), or give --public-url. This is logged only once.';

export function createSocketServer({ limits }: Settings): Server {
  return new Server({
    serveClient: false,
    parser: PARSER,
    maxHttpBufferSize: limits.maxMessageBytes,
    connectTimeout: 10_000,
    pingInterval: limits.pingSeconds * 1000,
    pingTimeout: 10_000,
  });
}

/** Attaches socket.io with the guards that apply below its handshake. */
export function attachGuarded(
  io: Server,
  http: HttpServer,
  site: Site,
  limits: Limits,
  log: Log,
): void {
  const maxLinks = limits.connectionsPerAddress * LINKS_PER_CONNECTION;
  const links = new AddressCounts();
  let warned = false;

  io.attach(http, {
    allowRequest(request, decide) {
      if (!site.isOwnPage(request)) {
        if (!warned)
          log.warn({ origin: request.headers.origin, host: site.hostOf(request) }, FOREIGN_PAGE);
        warned = true;
        decide('This page is not on the server’s own address. See --public-url.', false);
      } else if (links.of(site.addressOf(request)) >= maxLinks) {
        decide('Too many unfinished connections from your address.', false);
      } else {
        decide(null, true);
      }
    },
  });

  io.engine.on('connection', (link: Link) => {
    const address = site.addressOf(link.request);
    links.add(address);
    link.on('close', () => links.remove(address));
  });
  io.engine.on('connection', dropWhenBehind(limits.maxBacklogBytes, log));
}

/**
 * socket.io queues without bound for a client that has stopped reading.
 * All links share these listeners, so that one that keeps up costs no memory here.
 */
function dropWhenBehind(maxBytes: number, log: Log): (link: Link) => void {
  const backlogs = new WeakMap<Link, number>();

  function drained(this: Link): void {
    backlogs.delete(this);
  }

  function queued(this: Link, { data }: { readonly data?: string }): void {
    if (this.transport.writable) return;
    const before = backlogs.get(this) ?? 0;
    const after = before + (data?.length ?? 0);
    backlogs.set(this, after);
    if (before > maxBytes || after <= maxBytes) return;
    log.warn('A client that does not read was dropped.');
    // Not at once: the sender may be part-way through a list of sockets.
    queueMicrotask(() => this.close(true));
  }

  return (link) => link.on('drain', drained).on('packetCreate', queued);
}
