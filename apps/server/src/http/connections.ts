import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { countedAddress } from '../addresses.ts';
import { AddressCounts } from '../limits/address-counts.ts';
import type { Settings } from '../settings.ts';

/** Beside its socket, a browser opens up to six connections to load the page. */
const TCP_PER_CONNECTION = 8;

export type Connections = {
  /** Bounds the connections that never get as far as a request. */
  limit(settings: Settings): void;
  destroyAll(): void;
};

export function trackConnections(http: Server): Connections {
  const addresses = new Map<Socket, string>();
  const counts = new AddressCounts();
  let maxPerAddress = Infinity;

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
    if (counts.of(address) > maxPerAddress) socket.destroy();
  });

  return {
    limit({ limits, trustProxy }) {
      http.maxConnections = limits.maxConnections;
      // Behind a proxy every connection is the proxy's.
      if (trustProxy === 0) maxPerAddress = limits.connectionsPerAddress * TCP_PER_CONNECTION;
    },
    destroyAll() {
      for (const socket of addresses.keys()) socket.destroy();
    },
  };
}
