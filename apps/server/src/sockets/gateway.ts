import { refuse, type Refusal } from '@moropinzee/game';
import { isLoopback, type Hello } from '@moropinzee/protocol';
import { Server, type Socket } from 'socket.io';
import { clientAddress, networkHost, requestedHost } from '../addresses.ts';
import { Pace } from '../quotas.ts';
import { hashSecret } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import { dispatch, type Handlers } from './dispatch.ts';
import { checkAuth, isOwnOrigin } from './handshake.ts';
import type { Peer } from './peer.ts';

const RESTARTING = refuse('unavailable', 'The server is restarting. Try again in a moment.');

export function createSocketServer(settings: Settings): Server {
  return new Server({
    serveClient: false,
    maxHttpBufferSize: settings.limits.maxMessageBytes,
    connectTimeout: 10_000,
    pingInterval: 25_000,
    pingTimeout: 10_000,
    allowRequest: (request, decide) => {
      if (isOwnOrigin(request, settings)) decide(null, true);
      else decide('This page is not on the server’s own address. See --public-url.', false);
    },
  });
}

/** Lets connections in, and carries their commands to the handlers and the replies back. */
export class Gateway {
  readonly #services: Services;
  readonly #handlers: Handlers;
  readonly #settings: Settings;
  readonly #build: string;
  readonly #connectionsByAddress = new Map<string, number>();
  #underWay = 0;
  #drained: (() => void) | null = null;

  constructor(services: Services, handlers: Handlers, settings: Settings, build: string) {
    this.#services = services;
    this.#handlers = handlers;
    this.#settings = settings;
    this.#build = build;
  }

  serve(io: Server): void {
    io.use((socket, next) => {
      const refusal = checkAuth(socket.handshake.auth) ?? this.#checkAddress(socket);
      if (!refusal) return next();
      const { code, message } = refusal;
      next(Object.assign(new Error(message), { data: { code, message } }));
    });
    io.on('connection', (socket) => this.#welcome(socket));
  }

  /** Refuses new commands, and resolves when those under way are answered. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.#drained = resolve;
      if (this.#underWay === 0) resolve();
    });
  }

  #checkAddress(socket: Socket): Refusal | null {
    const limit = this.#settings.limits.connectionsPerAddress;
    const address = clientAddress(socket.request, this.#settings.trustProxy);
    if ((this.#connectionsByAddress.get(address) ?? 0) < limit) return null;
    return refuse('rate-limited', `Too many connections from your address: the limit is ${limit}.`);
  }

  #welcome(socket: Socket): void {
    const peer: Peer = {
      socket,
      player: hashSecret(String(socket.handshake.auth['token'])),
      address: clientAddress(socket.request, this.#settings.trustProxy),
      pace: new Pace(this.#settings.limits.commandsPerSecond),
      subscriptions: new Map(),
    };
    this.#countConnection(peer.address, 1);
    socket.onAny((name: unknown, ...rest: unknown[]) => void this.#receive(peer, name, rest));
    socket.on('disconnect', () => {
      this.#countConnection(peer.address, -1);
      for (const unsubscribe of peer.subscriptions.values()) unsubscribe();
    });
    socket.emit('server:hello', this.#hello(socket));
  }

  async #receive(peer: Peer, name: unknown, rest: readonly unknown[]): Promise<void> {
    this.#underWay += 1;
    const reply = this.#drained
      ? RESTARTING
      : await dispatch(this.#services, this.#handlers, { peer, name, input: rest[0] });

    const acknowledge = rest.at(-1);
    if (typeof acknowledge === 'function') acknowledge(reply);
    this.#underWay -= 1;
    if (this.#underWay === 0) this.#drained?.();
  }

  #hello(socket: Socket): Hello {
    const { host, publicUrl, trustProxy } = this.#settings;
    const hostname = requestedHost(socket.request, trustProxy).replace(/:\d+$/, '');
    return {
      now: Date.now(),
      build: this.#build,
      publicUrl: publicUrl ?? null,
      networkHost: publicUrl === undefined && isLoopback(hostname) ? networkHost(host) : null,
    };
  }

  #countConnection(address: string, change: 1 | -1): void {
    const count = (this.#connectionsByAddress.get(address) ?? 0) + change;
    if (count > 0) this.#connectionsByAddress.set(address, count);
    else this.#connectionsByAddress.delete(address);
  }
}
