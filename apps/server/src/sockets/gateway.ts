import { refuse, type Refusal } from '@moropinzee/game';
import { isCommandName, type Hello } from '@moropinzee/protocol';
import type { Server, Socket } from 'socket.io';
import { AddressCounts } from '../limits/address-counts.ts';
import { Pace } from '../limits/quotas.ts';
import { networkHosts } from '../network.ts';
import { hashSecret } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import type { Site } from '../site.ts';
import { dispatch, type Handlers } from './dispatch.ts';
import { checkAuth } from './handshake.ts';
import type { Peer } from './peer.ts';

const RESTARTING = refuse('unavailable', 'The server is restarting. Try again in a moment.');

/** `outcome` is `ok` or a refusal's code. */
export type CommandObserver = (command: string, outcome: string, seconds: number) => void;

/** Lets connections in, and carries their commands to the handlers and the replies back. */
export class Gateway {
  readonly #services: Services;
  readonly #handlers: Handlers;
  readonly #settings: Settings;
  readonly #site: Site;
  readonly #build: string;
  readonly #connections = new AddressCounts();
  #observer: CommandObserver | null = null;
  #underWay = 0;
  #drained: (() => void) | null = null;

  constructor(
    services: Services,
    handlers: Handlers,
    settings: Settings,
    site: Site,
    build: string,
  ) {
    this.#services = services;
    this.#handlers = handlers;
    this.#settings = settings;
    this.#site = site;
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
    this.#services.outages.onTrouble((trouble) => io.emit('server:status', { trouble }));
  }

  /** For when what the greeting says has changed. */
  greetAgain(io: Server): void {
    for (const socket of io.sockets.sockets.values()) this.#greet(socket);
  }

  observeWith(observer: CommandObserver): void {
    this.#observer = observer;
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
    const address = this.#site.addressOf(socket.request);
    if (this.#connections.of(address) < limit) return null;
    return refuse('rate-limited', `Too many connections from your address: the limit is ${limit}.`);
  }

  #welcome(socket: Socket): void {
    const peer: Peer = {
      socket,
      player: hashSecret(String(socket.handshake.auth['token'])),
      address: this.#site.addressOf(socket.request),
      pace: new Pace(this.#settings.limits.commandsPerSecond),
      subscriptions: [],
    };
    this.#connections.add(peer.address);
    socket.onAny((name: unknown, ...rest: unknown[]) => void this.#receive(peer, name, rest));
    socket.on('disconnect', () => {
      this.#connections.remove(peer.address);
      for (const subscription of peer.subscriptions) subscription.end();
    });
    this.#greet(socket);
  }

  #greet(socket: Socket): void {
    socket.emit('server:hello', this.#hello(socket));
    const { trouble } = this.#services.outages;
    if (trouble !== null) socket.emit('server:status', { trouble });
  }

  async #receive(peer: Peer, name: unknown, rest: readonly unknown[]): Promise<void> {
    this.#underWay += 1;
    const arrivedAt = this.#observer ? performance.now() : 0;
    const reply = this.#drained
      ? RESTARTING
      : await dispatch(this.#services, this.#handlers, { peer, name, input: rest[0] });

    const acknowledge = rest.at(-1);
    if (typeof acknowledge === 'function') acknowledge(reply);
    this.#observer?.(
      isCommandName(name) ? name : 'unknown',
      reply.ok ? 'ok' : reply.code,
      (performance.now() - arrivedAt) / 1000,
    );
    this.#underWay -= 1;
    if (this.#underWay === 0) this.#drained?.();
  }

  #hello(socket: Socket): Hello {
    const { publicUrl } = this.#site;
    const needsAddress = publicUrl === null && this.#site.isLocal(socket.request);
    return {
      now: Date.now(),
      build: this.#build,
      publicUrl,
      networkHost: needsAddress ? (networkHosts(this.#settings.host)[0] ?? null) : null,
    };
  }
}
