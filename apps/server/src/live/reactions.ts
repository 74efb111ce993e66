import {
  REACTIONS,
  type Accepted,
  type Reaction,
  type ReactionCounts,
  type WireRefusal,
} from '@moropinzee/protocol';
import * as z from 'zod/mini';
import { parseJson } from '../documents/kind.ts';
import { Pace, rateLimited } from '../limits/quotas.ts';
import type { Peer } from '../sockets/peer.ts';
import type { Bus, Stop } from '../store/store.ts';
import { Throttle } from './throttle.ts';

/** One channel carries them all, so that a room where nobody reacts pays nothing for them. */
const CHANNEL = 'reactions';
const INTERVAL_MS = 250;

const batch = z.array(z.tuple([z.string(), z.partialRecord(z.enum(REACTIONS), z.int())]));

/** Counts by the key of the room or party. */
type Batch = Map<string, ReactionCounts>;

/** Merges reactions on their way to the other nodes, and again on their way out to the sockets. */
export class Reactions {
  readonly #bus: Bus;
  readonly #perSecond: number;
  readonly #paces = new WeakMap<Peer, Pace>();
  readonly #outgoing: Merger;
  readonly #incoming: Merger;

  constructor(bus: Bus, perSecond: number, show: (key: string, counts: ReactionCounts) => void) {
    this.#bus = bus;
    this.#perSecond = perSecond;
    this.#outgoing = new Merger((merged) => bus.publish(CHANNEL, JSON.stringify([...merged])));
    this.#incoming = new Merger((merged) => merged.forEach((counts, key) => show(key, counts)));
  }

  async start(): Promise<Stop> {
    const unsubscribe = await this.#bus.subscribe(CHANNEL, (text) => {
      const heard = text === null ? [] : (batch.safeParse(parseJson(text)).data ?? []);
      for (const [key, counts] of heard) this.#incoming.add(key, counts);
    });
    return () => {
      unsubscribe();
      this.#outgoing.cancel();
      this.#incoming.cancel();
    };
  }

  /** Shows one reaction in each of the rooms and parties that `keys` name. */
  send(peer: Peer, reaction: Reaction, keys: readonly string[]): Accepted | WireRefusal {
    const pace = this.#paces.get(peer) ?? new Pace(this.#perSecond);
    this.#paces.set(peer, pace);
    const wait = pace.spend();
    if (wait > 0) {
      return rateLimited(`Too many reactions: the limit is ${this.#perSecond} a second.`, wait);
    }
    for (const key of keys) this.#outgoing.add(key, { [reaction]: 1 });
    return { ok: true };
  }
}

class Merger {
  readonly #throttle: Throttle;
  #batch: Batch = new Map();

  constructor(flush: (merged: Batch) => void) {
    this.#throttle = new Throttle(INTERVAL_MS, () => {
      const merged = this.#batch;
      this.#batch = new Map();
      flush(merged);
    });
  }

  add(key: string, counts: ReactionCounts): void {
    const sum = { ...this.#batch.get(key) };
    for (const reaction of REACTIONS) {
      if (counts[reaction]) sum[reaction] = (sum[reaction] ?? 0) + counts[reaction];
    }
    this.#batch.set(key, sum);
    this.#throttle.request();
  }

  cancel(): void {
    this.#throttle.cancel();
  }
}
