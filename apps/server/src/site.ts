import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { isLoopback } from '@moropinzee/protocol';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import { networkHosts } from './network.ts';
import type { Settings } from './settings.ts';

/** Where players reach the server, and whom a request comes from behind any proxy or tunnel. */
export class Site {
  /** The address of the tunnel, while there is one. */
  tunnelUrl: string | null = null;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get publicUrl(): string | null {
    return this.tunnelUrl ?? this.#settings.publicUrl ?? null;
  }

  /** Whom a request counts against. */
  addressOf(request: IncomingMessage): string {
    const hops = this.#isTunnelled(request) ? 1 : this.#settings.trustProxy;
    const address = proxyaddr(request, (_, hop) => hop < hops);
    return countedAddress(ipaddr.isValid(address) ? address : request.socket.remoteAddress);
  }

  /** The host and port that the client asked for. */
  hostOf(request: IncomingMessage): string {
    const proxied = this.#settings.trustProxy > 0 && !this.#isTunnelled(request);
    const forwarded = proxied ? request.headers['x-forwarded-host'] : undefined;
    const [host = ''] = String(forwarded ?? request.headers.host ?? '').split(',');
    return host.trim().toLowerCase();
  }

  /** For a client on this machine that came by a name that works nowhere else: one that does. */
  networkHostFor(request: IncomingMessage): string | null {
    const hostname = this.hostOf(request).replace(/:\d+$/, '');
    if (this.publicUrl || !isLoopback(hostname) || !isLoopback(this.addressOf(request)))
      return null;
    return networkHosts(this.#settings.host)[0] ?? null;
  }

  /** CORS does not cover WebSocket, so another site's page is told by this. Programs send no Origin. */
  isOwnPage(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined) return true;
    const own = [this.tunnelUrl, this.#settings.publicUrl].some((url) =>
      url?.startsWith(`${origin}/`),
    );
    return own || (URL.canParse(origin) && new URL(origin).host === this.hostOf(request));
  }

  /** Whether a connection may be a proxy's or the tunnel's, and so carry many people. */
  isShared({ remoteAddress, localAddress }: Socket): boolean {
    return this.#settings.trustProxy > 0 || (!!this.tunnelUrl && remoteAddress === localAddress);
  }

  /** The tunnel's end is on this machine, and passes on only requests for its own name. */
  #isTunnelled({ socket, headers }: IncomingMessage): boolean {
    const named = this.tunnelUrl === `https://${headers.host?.toLowerCase()}/`;
    return named && socket.remoteAddress === socket.localAddress;
  }
}

/** One subscriber holds a whole IPv6 /64, so that counts as one address. */
export function countedAddress(address: string | undefined): string {
  if (address === undefined || !ipaddr.isValid(address)) return 'unknown';

  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4 || parsed.range() === 'loopback') return parsed.toString();
  return parsed.toNormalizedString().split(':').slice(0, 4).join(':');
}
