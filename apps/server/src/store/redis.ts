import { EventEmitter } from 'node:events';
import type { Redis } from 'ioredis';
import { errorCode, StartError } from '../health/faults.ts';
import type { Log } from '../health/log.ts';
import { claimDatabase, durabilityWarnings } from './redis-checks.ts';
import { KEYS, unpack } from './redis-layout.ts';
import { RedisLink } from './redis-link.ts';
import { commitWrites, readDue } from './redis-scripts.ts';
import type { Backend, Bus, Check, Stop, Store, Stored, Write } from './store.ts';

const EMPTIED = 'emptied';

const REMEDIES = [
  [
    /NOPERM|can't (access|publish|run)/,
    'Give its user the keys, channels and commands: ~moropinzee:* &moropinzee:* +@all.',
  ],
  [/WRONGPASS|NOAUTH/, 'Correct the user and password in --redis.'],
  [
    /ALTNAME|EXPIRED/,
    'Its certificate has expired, or is for another name than the one in --redis.',
  ],
  [
    /CERT|SIGNATURE/,
    'Its certificate is not trusted: give the file of its authority in NODE_EXTRA_CA_CERTS.',
  ],
] as const;

/** Throws a `StartError` when Redis cannot be used. Later outages heal by themselves. */
export async function openRedis(typed: string, log: Log): Promise<Backend> {
  const url = readUrl(typed);
  const backend = new RedisBackend(url);
  try {
    await backend.link.connect();
    await backend.subscribe(EMPTIED, (message) => message !== null && backend.readAgain());
    const warnings = await backend.link.ask(({ commands }) => durabilityWarnings(commands));
    for (const warning of warnings) log.warn(warning);
    return { store: backend, bus: backend };
  } catch (error) {
    await backend.close();
    throw error instanceof StartError ? error : explain(error, url);
  }
}

class RedisBackend implements Store, Bus {
  readonly link: RedisLink;
  readonly #listeners = new EventEmitter<Record<string, [string | null]>>();
  readonly #prefix: string;

  constructor(url: string) {
    // Channels, unlike keys, are shared by all the numbered databases of one Redis.
    this.#prefix = `moropinzee:${Number(new URL(url).pathname.slice(1))}:`;
    this.link = new RedisLink(url, {
      vet: (commands) => this.#vet(commands),
      heard: (channel, message) => this.#listeners.emit(channel, message),
      renewed: () => this.#resubscribe(),
    });
  }

  async load(id: string): Promise<Stored | null> {
    return unpack(await this.link.ask(({ commands }) => commands.get(KEYS.document(id))));
  }

  commit(writes: readonly Write[], checks: readonly Check[] = []): Promise<boolean> {
    const channelOf = (id: string): string => this.#prefix + commitsOf(id);
    return this.link.ask(({ commands }) => commitWrites(commands, writes, checks, channelOf));
  }

  due(now: number, limit: number): Promise<string[]> {
    return this.link.ask(({ commands }) => readDue(commands, now, limit));
  }

  async history(id: string, from: number, count: number): Promise<string[]> {
    // To Redis, a range that ends at -1 is the whole list.
    if (count === 0) return [];
    return this.link.ask(({ commands }) =>
      commands.lrange(KEYS.history(id), from, from + count - 1),
    );
  }

  async count(kind: string): Promise<number> {
    return Number(await this.link.ask(({ commands }) => commands.hget(KEYS.counts, kind)));
  }

  watch(id: string, listener: (latest: Stored | null) => void): Promise<Stop> {
    return this.subscribe(commitsOf(id), (text) => listener(unpack(text)));
  }

  publish(channel: string, message: string): void {
    this.link.tell(({ commands }) => commands.publish(this.#prefix + channel, message));
  }

  async subscribe(name: string, listener: (message: string | null) => void): Promise<Stop> {
    // As Redis will spell it: UTF-8 has no room for half a surrogate pair.
    const channel = Buffer.from(this.#prefix + name).toString();
    this.#listeners.on(channel, listener);
    const stop = (): void => {
      if (this.#listeners.off(channel, listener).listenerCount(channel) > 0) return;
      this.link.tell(({ subscriber }) => subscriber.unsubscribe(channel));
    };

    try {
      await this.link.ask(({ subscriber }) => subscriber.subscribe(channel));
      return stop;
    } catch (error) {
      stop();
      throw error;
    }
  }

  close(): Promise<void> {
    return this.link.close();
  }

  readAgain(): void {
    for (const channel of this.#listeners.eventNames()) this.#listeners.emit(String(channel), null);
  }

  /** `FLUSHALL` publishes nothing, so the node that finds the database empty tells them all. */
  async #vet(commands: Redis): Promise<void> {
    const { wasEmpty } = await claimDatabase(commands);
    if (wasEmpty) await commands.publish(this.#prefix + EMPTIED, '');
  }

  /** Listeners hear of the gap only once it has closed, so that what they then read is complete. */
  async #resubscribe(): Promise<void> {
    const channels = this.#listeners.eventNames().map(String);
    await this.link.ask(({ subscriber }) =>
      Promise.all(channels.map((channel) => subscriber.subscribe(channel))),
    );
    this.readAgain();
  }
}

function commitsOf(id: string): string {
  return `commits:${id}`;
}

// Neither message below repeats the URL, because it may hold a password.

function readUrl(typed: string): string {
  const url = typed.includes('://') ? typed.trim() : `redis://${typed.trim()}`;
  if (URL.canParse(url) && /^rediss?:\/\/[^/]+(\/\d*)?(\?.*)?$/.test(url)) return url;
  throw new StartError('Give --redis a URL such as redis://localhost:6379, or rediss:// for TLS.');
}

function explain(failure: unknown, url: string): StartError {
  const error = failure instanceof Error && failure.cause ? failure.cause : failure;
  const reason = errorCode(error) || (error instanceof Error ? error.message : 'no answer');
  const [, remedy] = REMEDIES.find(([pattern]) => pattern.test(reason)) ?? [];
  const cause = `Cannot use Redis at ${new URL(url).host} (${reason}).`;
  return new StartError(`${cause} ${remedy ?? 'Start it, or correct --redis.'}`);
}
