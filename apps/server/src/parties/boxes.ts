import { EventEmitter } from 'node:events';
import { ballotOf, type Ballot, type Box, type Party } from '@moropinzee/game';
import * as z from 'zod/mini';
import { Collection } from '../documents/collection.ts';
import type { Kind, Snapshot } from '../documents/kind.ts';
import type { Transactions } from '../documents/transactions.ts';
import type { Log } from '../health/log.ts';
import type { Outages } from '../health/outages.ts';
import type { Stored } from '../store/store.ts';
import { Poll } from './poll.ts';

const BOX_KIND: Kind<Box> = {
  name: 'box',
  schema: z.object({ picks: z.record(z.string(), z.string()) }),
  migrations: [],
  // It goes in the commit that closes its round, or deletes its party.
  expiresAt: () => Infinity,
};

type Watch = {
  readonly party: string;
  readonly poll: Poll;
  readonly read: Promise<unknown>;
  stop(): Promise<void>;
};

/** The boxes that hold rumbles' picks. Those of a party that is open on this node are watched. */
export class Boxes extends Collection<Box> {
  /** Tells of each party whose poll has changed, or is complete. */
  readonly polls = new EventEmitter<{ change: [party: string, poll: Poll] }>();
  readonly #outages: Outages;
  readonly #byParty = new Map<string, Watch>();
  readonly #byBox = new Map<string, Watch>();

  constructor(transactions: Transactions, log: Log, outages: Outages) {
    super(BOX_KIND, transactions, log);
    this.#outages = outages;
  }

  /** The poll of the party's open round, if this node is watching it. */
  pollOf(party: Party): Poll | null {
    const poll = this.#byParty.get(party.id)?.poll;
    return poll && poll.ballot.id === ballotOf(party)?.id ? poll : null;
  }

  /** A poll read from the store, for a party that need not be open here. */
  async count(party: Party): Promise<Poll | null> {
    const ballot = ballotOf(party);
    if (!ballot) return null;
    const poll = new Poll(ballot);
    await Promise.all(ballot.boxes.map(async (box) => poll.take(box, await this.load(box))));
    return poll;
  }

  /** Watches the open round's boxes and no others. It resolves once they have been read. */
  async track(id: string, party: Party | null): Promise<void> {
    const ballot = party && ballotOf(party);
    const known = this.#byParty.get(id);
    if (known && known.poll.ballot.id !== ballot?.id) this.#forget(known);
    if (!ballot) return;

    const watch = this.#byParty.get(id) ?? this.#watch(id, ballot);
    if (watch.poll.ballot !== ballot) watch.poll.recount(ballot);
    await watch.read;
    // No pick may be left to tell of it: those awaited have left, or the close met an outage.
    if (watch.poll.isComplete) this.polls.emit('change', id, watch.poll);
  }

  override cached(box: string): Snapshot<Box> | null {
    return this.#byBox.get(box)?.poll.snapshotOf(box) ?? null;
  }

  override committed(box: string, snapshot: Snapshot<Box>): void {
    if (snapshot.version > (this.cached(box)?.version ?? 0)) this.#take(box, snapshot);
  }

  override async load(box: string): Promise<Snapshot<Box>> {
    const before = this.cached(box);
    const snapshot = await super.load(box);
    // Unless a commit has overtaken it, this is the truth, even at a lower version: a backup's.
    if (snapshot.state && this.cached(box) === before) this.#take(box, snapshot);
    else this.committed(box, snapshot);
    return snapshot;
  }

  #take(box: string, snapshot: Snapshot<Box>): void {
    const watch = this.#byBox.get(box);
    if (!watch) return;
    const { party, poll } = watch;
    const before = poll.unpicked;
    poll.take(box, snapshot);
    if (poll.unpicked !== before) this.polls.emit('change', party, poll);
  }

  /** Watching comes before reading, so that no commit can fall between the two. */
  #watch(party: string, ballot: Ballot): Watch {
    const { boxes } = ballot;
    const { store } = this.transactions;
    const watching = boxes.map((box) =>
      store.watch(this.keyOf(box), (latest) => this.#heard(box, latest)),
    );
    const stop = async (): Promise<void> => {
      for (const each of await Promise.allSettled(watching)) if ('value' in each) each.value();
    };
    const read = Promise.all(watching).then(() => Promise.all(boxes.map((box) => this.load(box))));
    const watch = { party, poll: new Poll(ballot), read, stop };
    this.#byParty.set(party, watch);
    for (const box of boxes) this.#byBox.set(box, watch);
    read.catch(() => this.#forget(watch));
    return watch;
  }

  #heard(box: string, latest: Stored | null): void {
    const takeIn = async (): Promise<unknown> =>
      latest ? this.committed(box, this.decode(box, latest)) : this.load(box);
    takeIn().catch((error: unknown) => this.#outages.report(error));
  }

  #forget(watch: Watch): void {
    if (this.#byParty.get(watch.party) !== watch) return;
    this.#byParty.delete(watch.party);
    for (const box of watch.poll.ballot.boxes) this.#byBox.delete(box);
    void watch.stop();
  }
}
