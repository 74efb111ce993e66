import type { Log } from '../health/log.ts';
import { errorCode, StartError } from '../start-error.ts';
import { Listeners } from './listeners.ts';
import { checkFormat, durabilityWarnings } from './redis-checks.ts';
import { KEYS, unpack } from './redis-layout.ts';
import { RedisLink } from './redis-link.ts';
import { commitWrites, readDue } from './redis-scripts.ts';
import type { Backend, Bus, Stop, Store, Stored, Write } from './store.ts';

/** Throws a `StartError` when Redis cannot be used. Later outages heal by themselves. */
export async function openRedis(typed: string, log: Log): Promise<Backend> {
  const url = readUrl(typed);
  const backend = new RedisBackend(url);
  try {
    await backend.link.connect();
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
  readonly #listeners = new Listeners<string | null>();
  readonly #prefix: string;

  constructor(url: string) {
    // Channels, unlike keys, are shared by all the numbered databases of one Redis.
    this.#prefix = `moropinzee:${Number(new URL(url).pathname.slice(1))}:`;
    this.link = new RedisLink(url, {
      vet: checkFormat,
      heard: (channel, message) => this.#listeners.tell(channel, message),
      renewed: () => this.#resubscribe(),
    });
  }

  async load(id: string): Promise<Stored | null> {
    return unpack(await this.link.ask(({ commands }) => commands.get(KEYS.document(id))));
  }

  commit(writes: readonly Write[]): Promise<boolean> {
    const channelOf = (id: string): string => this.#prefix + commitsOf(id);
    return this.link.ask(({ commands }) => commitWrites(commands, writes, channelOf));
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
    const remove = this.#listeners.add(channel, listener);
    const stop = (): void => {
      remove();
      if (this.#listeners.has(channel)) return;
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

  /** Listeners hear of the gap only once it has closed, so that what they then read is complete. */
  async #resubscribe(): Promise<void> {
    const channels = this.#listeners.keys();
    await this.link.ask(({ subscriber }) =>
      Promise.all(channels.map((channel) => subscriber.subscribe(channel))),
    );
    for (const channel of channels) this.#listeners.tell(channel, null);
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

function explain(error: unknown, url: string): StartError {
  const reason = errorCode(error) || (error instanceof Error ? error.message : 'no answer');
  return new StartError(
    `Cannot use Redis at ${new URL(url).host} (${reason}). Start it, or correct --redis.`,
  );
}
