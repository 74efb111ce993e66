import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { AddressCounts } from '../limits/address-counts.ts';
import type { Limits } from '../settings.ts';
import { countedAddress, type Site } from '../site.ts';

/** Beside its socket, a browser opens up to six connections to load the page. */
const TCP_PER_CONNECTION = 8;

export type Connections = {
  /** Bounds the connections that never get as far as a request. */
  limit(limits: Limits, site: Site): void;
  destroyAll(): void;
};

export function trackConnections(http: Server): Connections {
  const addresses = new Map<Socket, string>();
  const counts = new AddressCounts();
  let isTooMany = (_socket: Socket, _count: number): boolean => false;

  // One listener for all sockets: a closure for each adds up over thousands of idle players.
  function forget(this: Socket): void {
    counts.remove(addresses.get(this) ?? '');
    addresses.delete(this);
  }

  http.on('connection', (socket) => {
    const address = countedAddress(socket.remoteAddress);
    addresses.set(socket, address);
    counts.add(address);
    socket.on('close', forget);
    if (isTooMany(socket, counts.of(address))) socket.destroy();
  });

  return {
    limit(limits, site) {
      http.maxConnections = limits.maxConnections;
      const most = limits.connectionsPerAddress * TCP_PER_CONNECTION;
      isTooMany = (socket, count) => count > most && !site.isShared(socket);
    },
    destroyAll() {
      for (const socket of addresses.keys()) socket.destroy();
    },
  };
}
