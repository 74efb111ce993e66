import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '@moropinzee/protocol';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|utun|tun|tap|wg|bridge)/i;

/** The name under which other machines reach a server that listens on `host`, if they can. */
export function networkHost(
  host: string | undefined,
  interfaces: typeof networkInterfaces = networkInterfaces,
): string | null {
  if (host !== undefined && !isEveryInterface(host)) return isLoopback(host) ? null : inUrl(host);

  const candidates = Object.entries(interfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .filter(({ address }) => ipaddr.parse(address).range() !== 'linkLocal')
      .map(({ address }) => ({ address, virtual: VIRTUAL_INTERFACE.test(name) })),
  );
  return (candidates.find(({ virtual }) => !virtual) ?? candidates[0])?.address ?? null;
}

/** The name under which this machine reaches a server that listens on `host`. */
export function localHost(host: string | undefined): string {
  return host === undefined || isEveryInterface(host) ? 'localhost' : inUrl(host);
}

/** Whom a request counts against. */
export function clientAddress(request: IncomingMessage, trustedHops: number): string {
  const address = proxyaddr(request, (_, hop) => hop < trustedHops);
  return countedAddress(ipaddr.isValid(address) ? address : request.socket.remoteAddress);
}

/** One subscriber holds a whole IPv6 /64, so that counts as one address. */
export function countedAddress(address: string | undefined): string {
  if (address === undefined || !ipaddr.isValid(address)) return 'unknown';

  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return parsed.parts
    .slice(0, 4)
    .map((part) => part.toString(16))
    .join(':');
}

/** Whether the client is on this machine, and came by a name that works nowhere else. */
export function cameByLoopback(request: IncomingMessage, trustedHops: number): boolean {
  const address = proxyaddr(request, (_, hop) => hop < trustedHops);
  const hostname = requestedHost(request, trustedHops).replace(/:\d+$/, '');
  return (
    isLoopback(hostname) &&
    ipaddr.isValid(address) &&
    ipaddr.process(address).range() === 'loopback'
  );
}

/** The host and port that the client asked for. */
export function requestedHost(request: IncomingMessage, trustedHops: number): string {
  const forwarded = trustedHops > 0 ? request.headers['x-forwarded-host'] : undefined;
  const [host = ''] = String(forwarded ?? request.headers.host ?? '').split(',');
  return host.trim().toLowerCase();
}

function isEveryInterface(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

function inUrl(host: string): string {
  return host.includes(':') ? `[${host}]` : host;
}
