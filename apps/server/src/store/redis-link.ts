import { isIP } from 'node:net';
import { Redis, ReplyError } from 'ioredis';
import { StoreError } from '../health/faults.ts';

const RETRY_MS = 250;
const PING_MS = 1000;
/** A Redis that owes an answer for this long counts as away, though its socket is open. */
const SILENCE_MS = 2500;

const AWAY = 'The server cannot reach its database.';
const FULL = 'The server’s database is full.';

/** A connection that has subscribed can give no other commands, so there are two. */
export type Connections = { readonly commands: Redis; readonly subscriber: Redis };

export type LinkUser = {
  /** Runs before new connections are used, and with each ping. It throws to turn them down. */
  vet(commands: Redis): Promise<void>;
  heard(channel: string, message: string): void;
  /** The connections are new: they have no subscriptions, and messages may have been missed. */
  renewed(): Promise<void>;
};

/**
 * The two connections to Redis, which live and die together. Nothing is queued or resent:
 * while they are down every call fails at once, and the client's own retry does the rest.
 */
export class RedisLink {
  readonly #url: string;
  readonly #user: LinkUser;
  #connections: Connections | null = null;
  #ready = false;
  #unanswered = 0;
  #answered: (() => void) | null = null;
  #closed = false;
  /** Why the link is down. */
  #cause: unknown;
  /** The next ping while the link is up, and the next attempt while it is down. */
  #timer: NodeJS.Timeout | undefined;

  constructor(url: string, user: LinkUser) {
    this.#url = url;
    this.#user = user;
  }

  /** Rejects with the cause if this attempt fails. Either way it goes on trying until closed. */
  async connect(): Promise<void> {
    const pair = { commands: this.#createClient(), subscriber: this.#createClient() };
    this.#connections = pair;
    for (const client of Object.values(pair)) {
      client.on('error', (error) => this.#drop(pair, error));
      client.on('end', () => this.#drop(pair, new Error('Redis closed the connection.')));
    }
    pair.subscriber.on('message', (channel, message) => this.#user.heard(channel, message));

    try {
      await Promise.all([pair.commands.connect(), pair.subscriber.connect()]);
      await this.#user.vet(pair.commands);
      if (this.#connections !== pair) throw this.#cause;
      this.#ready = true;
      // Silence is noticed only where an answer is due.
      this.#timer = setInterval(
        () =>
          this.tell(({ commands, subscriber }) =>
            Promise.all([this.#user.vet(commands), subscriber.ping()]),
          ),
        PING_MS,
      );
      await this.#user.renewed();
    } catch (error) {
      this.#drop(pair, error);
      throw this.#cause;
    }
  }

  async ask<Result>(work: (connections: Connections) => Promise<Result>): Promise<Result> {
    const pair = this.#connections;
    if (!pair || !this.#ready) throw new StoreError(AWAY, { cause: this.#cause });
    this.#unanswered += 1;
    try {
      return await work(pair);
    } catch (cause) {
      const reply = replyCode(cause);
      // After a failover, the same address may lead to the new primary.
      if (reply === null || reply === 'READONLY') this.#drop(pair, cause);
      throw new StoreError(reply === 'OOM' ? FULL : AWAY, { cause });
    } finally {
      this.#unanswered -= 1;
      if (this.#unanswered === 0) this.#answered?.();
    }
  }

  /** For what may be lost while Redis is away. */
  tell(work: (connections: Connections) => Promise<unknown>): void {
    if (this.#ready) this.ask(work).catch(() => {});
  }

  /** Waits for the answers that are due. */
  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#timer);
    if (this.#unanswered > 0) await new Promise<void>((resolve) => (this.#answered = resolve));
    if (this.#connections) this.#drop(this.#connections, new Error('The store is closed.'));
  }

  #drop(pair: Connections, cause: unknown): void {
    if (this.#connections !== pair) return;
    this.#connections = null;
    this.#ready = false;
    this.#cause = cause;
    for (const client of Object.values(pair)) client.disconnect();

    clearTimeout(this.#timer);
    if (this.#closed) return;
    this.#timer = setTimeout(() => void this.connect().catch(() => {}), RETRY_MS);
  }

  #createClient(): Redis {
    const { protocol, hostname } = new URL(this.#url);
    // A service that has many databases behind one address tells them apart by this name.
    const named = protocol === 'rediss:' && !isIP(hostname.replace(/^\[|]$/g, ''));
    return new Redis(this.#url, {
      ...(named && { tls: { servername: hostname } }),
      protocol: 2,
      lazyConnect: true,
      retryStrategy: null,
      enableOfflineQueue: false,
      connectTimeout: SILENCE_MS,
      socketTimeout: SILENCE_MS,
      disconnectTimeout: 0,
    });
  }
}

/** The first word of a refusal from Redis itself, such as `OOM`. Null for any other error. */
export function replyCode(error: unknown): string | null {
  if (!(error instanceof Error && error instanceof ReplyError)) return null;
  return /\b(OOM|READONLY)\b/.exec(error.message)?.[0] ?? error.message.split(' ')[0] ?? '';
}
