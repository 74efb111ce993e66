import { EventEmitter } from 'node:events';
import {
  REACTIONS,
  type Accepted,
  type Reaction,
  type ReactionCounts,
  type WireRefusal,
} from '@moropinzee/protocol';
import * as z from 'zod/mini';
import { Pace } from '../limits/quotas.ts';
import type { Peer } from '../peer.ts';
import type { Nodes } from '../store/nodes.ts';
import { splitKey } from '../store/store.ts';
import { Throttle } from './throttle.ts';

/** One channel carries them all, so that a room where nobody reacts pays nothing for them. */
const CHANNEL = 'reactions';
const INTERVAL_MS = 250;

const batch = z.array(z.tuple([z.string(), z.partialRecord(z.enum(REACTIONS), z.int())]));

/**
 * Merges reactions on their way to the other nodes, and again on their way out to the sockets.
 * It emits them under the name of their document's kind.
 */
export class Reactions extends EventEmitter<Record<string, [id: string, counts: ReactionCounts]>> {
  readonly #nodes: Nodes;
  readonly #perSecond: number;
  readonly #paces = new WeakMap<Peer, Pace>();
  readonly #share = merging((merged) => this.#nodes.tell(CHANNEL, merged));

  constructor(nodes: Nodes, perSecond: number) {
    super();
    this.#nodes = nodes;
    this.#perSecond = perSecond;
  }

  async start(): Promise<void> {
    const show = merging((merged) => {
      for (const [key, counts] of merged) {
        const [kind, id] = splitKey(key);
        this.emit(kind, id, counts);
      }
    });
    await this.#nodes.listen(CHANNEL, batch, (heard) => heard?.forEach((each) => show(...each)));
  }

  /** Shows one reaction in each of the rooms and parties that `keys` name. */
  send(peer: Peer, reaction: Reaction, keys: readonly string[]): Accepted | WireRefusal {
    const pace = this.#paces.get(peer) ?? new Pace('reactions', this.#perSecond);
    this.#paces.set(peer, pace);
    const refusal = pace.spend();
    if (!refusal) for (const key of keys) this.#share(key, { [reaction]: 1 });
    return refusal ?? { ok: true };
  }
}

function merging(
  flush: (merged: [key: string, counts: ReactionCounts][]) => void,
): (key: string, counts: ReactionCounts) => void {
  const sums = new Map<string, ReactionCounts>();
  const throttle = new Throttle(INTERVAL_MS, () => {
    flush([...sums]);
    sums.clear();
  });
  return (key, counts) => {
    const sum = { ...sums.get(key) };
    for (const reaction of REACTIONS) {
      if (counts[reaction]) sum[reaction] = (sum[reaction] ?? 0) + counts[reaction];
    }
    sums.set(key, sum);
    throttle.request();
  };
}
