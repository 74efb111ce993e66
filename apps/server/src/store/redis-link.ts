import { isIP } from 'node:net';
import { Redis, ReplyError } from 'ioredis';
import { StoreError } from '../health/faults.ts';

const RETRY_MS = 250;
/** A Redis that owes an answer for this long counts as away, though its socket is open. */
const SILENCE_MS = 2500;

const AWAY = 'The server cannot reach its database.';
const FULL = 'The server’s database is full.';

/**
 * The two connections to Redis, since one that has subscribed can give no other commands. Nothing is
 * queued or resent: while either is down every call fails at once, and the player's retry does the rest.
 */
export class RedisLink {
  readonly commands: Redis;
  readonly subscriber: Redis;
  /** Why the link is down. */
  #cause: unknown;

  /** `renewed` is called whenever both are up again, and may have missed messages. */
  constructor(url: string, renewed: () => void) {
    this.commands = this.#createClient(url, renewed);
    this.subscriber = this.#createClient(url, renewed);
  }

  get #isUp(): boolean {
    return this.commands.status === 'ready' && this.subscriber.status === 'ready';
  }

  /** Rejects if the first attempt fails. Either way it goes on trying until it is closed. */
  async connect(): Promise<void> {
    await Promise.allSettled([this.commands.connect(), this.subscriber.connect()]);
    if (this.#cause) throw this.#cause;
  }

  async ask<Result>(work: (link: RedisLink) => Promise<Result>): Promise<Result> {
    if (!this.#isUp) throw new StoreError(AWAY, { cause: this.#cause });
    try {
      return await work(this);
    } catch (cause) {
      throw new StoreError(isReply(cause, /\bOOM\b/) ? FULL : AWAY, { cause });
    }
  }

  /** For what may be lost while Redis is away. */
  tell(work: (link: RedisLink) => Promise<unknown>): void {
    if (this.#isUp) work(this).catch(() => {});
  }

  /** Waits for the answers that are due, which come before that of a last ping. */
  async close(): Promise<void> {
    await this.commands.ping().catch(() => {});
    for (const client of [this.commands, this.subscriber]) client.disconnect();
  }

  #createClient(url: string, renewed: () => void): Redis {
    const { protocol, hostname } = new URL(url);
    // A service that has many databases behind one address tells them apart by this name.
    const named = protocol === 'rediss:' && !isIP(hostname.replace(/^\[|]$/g, ''));
    const client = new Redis(url, {
      ...(named && { tls: { servername: hostname } }),
      protocol: 2,
      lazyConnect: true,
      retryStrategy: () => RETRY_MS,
      maxRetriesPerRequest: 0,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
      // After a failover, the same address may lead to the new primary.
      reconnectOnError: (error) => isReply(error, /\bREADONLY\b/),
      connectTimeout: SILENCE_MS,
      socketTimeout: SILENCE_MS,
      disconnectTimeout: 0,
    });
    client.on('ready', () => {
      if (!this.#isUp) return;
      this.#cause = undefined;
      renewed();
    });
    return client.on('error', (error) => {
      this.#cause ??= error;
      // When its numbered database is refused, ioredis would go on in another.
      if (isReply(error, /DB index/)) client.disconnect(true);
    });
  }
}

/** Whether it is a refusal from Redis itself, in words that match. */
export function isReply(error: unknown, words = /./): boolean {
  return error instanceof Error && error instanceof ReplyError && words.test(error.message);
}
