import { refuse } from '@moropinzee/game';
import type { Accepted, WireRefusal } from '@moropinzee/protocol';
import type { Peer } from '../sockets/peer.ts';
import { Gathering, type Subscription, type Venue } from './gathering.ts';

export type ViewReply<View> = Accepted<{ readonly view: View }> | WireRefusal;

type Interest = {
  readonly id: string;
  readonly watch?: boolean | undefined;
  /** The client starts afresh, so it is told who is present even if that has not changed. */
  readonly rejoin?: boolean;
};

type Open<State, View> = {
  readonly gathering: Gathering<State, View>;
  readonly ready: Promise<void>;
  /** Subscriptions and commands under way. The gathering closes when none is left. */
  users: number;
};

/** Subscribes sockets to the documents of one kind. */
export class Audiences<State, View> {
  readonly #venue: Venue<State, View>;
  readonly #maxSubscriptions: number;
  readonly #open = new Map<string, Open<State, View>>();

  constructor(venue: Venue<State, View>, maxSubscriptions: number) {
    this.#venue = venue;
    this.#maxSubscriptions = maxSubscriptions;
    venue.nodes.onChange(() => {
      for (const { gathering } of this.#open.values()) gathering.attendanceChanged();
    });
  }

  /**
   * Runs a command on a document. If it is accepted, the peer is subscribed and the reply holds
   * its view. If it is refused, the peer's subscription stays as it was.
   */
  async answer(
    peer: Peer,
    { id, watch = false, rejoin = false }: Interest,
    command: (state: State | null) => Promise<WireRefusal | null>,
  ): Promise<ViewReply<View>> {
    if (!this.#subscriptionOf(peer, id) && !this.#makeRoom(peer)) {
      const limit = `${this.#maxSubscriptions} rooms and parties`;
      return refuse('rate-limited', `One connection can follow at most ${limit}. Close one first.`);
    }

    const { gathering, ready } = this.#use(id);
    const subscription = gathering.subscriptions.get(peer) ?? this.#subscribe(peer, id, watch);
    let answered = false;
    subscription.commands += 1;
    try {
      await ready;
      const refusal = await command(gathering.state);
      if (refusal) return refusal;

      const { state } = gathering;
      const { subject } = this.#venue;
      if (!state || !subject.isLive(state)) return refuse('not-found', subject.missing);
      if (rejoin || !subscription.admitted || subscription.watch !== watch) {
        subscription.presence = '';
        gathering.subscriptionsChanged();
      }
      subscription.admitted = true;
      subscription.watch = watch;
      answered = true;
      return { ok: true, view: gathering.takeView(subscription, state) };
    } finally {
      subscription.commands -= 1;
      const wanted = subscription.admitted || subscription.commands > 0;
      const current = gathering.subscriptions.get(peer) === subscription;
      if (current && !(wanted && peer.socket.connected)) this.unsubscribe(peer, id);
      else if (!answered) gathering.catchUp();
      this.#release(id);
    }
  }

  unsubscribe(peer: Peer, id: string): void {
    const gathering = this.#open.get(id)?.gathering;
    const subscription = gathering?.subscriptions.get(peer);
    if (!gathering || !subscription) return;
    gathering.subscriptions.delete(peer);
    peer.subscriptions = peer.subscriptions.filter((other) => other !== subscription);
    gathering.subscriptionsChanged();
    this.#release(id);
  }

  /** The document's state, if the peer is subscribed to it. */
  followedBy(peer: Peer, id: string): State | null {
    const gathering = this.#open.get(id)?.gathering;
    return gathering?.subscriptions.get(peer)?.admitted ? gathering.state : null;
  }

  /** Whether the player has the document open on this node, other than by a watch link. */
  isAttending(player: string, id: string): boolean {
    return this.#open.get(id)?.gathering.attendance().players.includes(player) ?? false;
  }

  /** Sends `<name>:<event>` to the subscribers of the document with this key, if it is of this kind. */
  announce(key: string, event: string, fields: object): void {
    const { subject, collection } = this.#venue;
    const prefix = collection.keyOf('');
    if (!key.startsWith(prefix)) return;
    const id = key.slice(prefix.length);
    this.#open
      .get(id)
      ?.gathering.emit(`${subject.name}:${event}`, { [subject.name]: id, ...fields });
  }

  /** A program that plays match after match on one connection need not close each room. */
  #makeRoom(peer: Peer): boolean {
    if (peer.subscriptions.length < this.#maxSubscriptions) return true;
    const oldest = peer.subscriptions.find((subscription) => subscription.isSpent());
    oldest?.end();
    return oldest !== undefined;
  }

  #isOver(id: string): boolean {
    const state = this.#open.get(id)?.gathering.state;
    return !state || this.#venue.subject.isOver(state);
  }

  #subscriptionOf(peer: Peer, id: string): Subscription | undefined {
    return this.#open.get(id)?.gathering.subscriptions.get(peer);
  }

  #subscribe(peer: Peer, id: string, watch: boolean): Subscription {
    const subscription: Subscription = {
      peer,
      watch,
      admitted: false,
      commands: 0,
      revision: 0,
      presence: '',
      end: () => this.unsubscribe(peer, id),
      isSpent: () => subscription.commands === 0 && this.#isOver(id),
    };
    this.#use(id).gathering.subscriptions.set(peer, subscription);
    peer.subscriptions = peer.subscriptions.concat(subscription);
    return subscription;
  }

  #use(id: string): Open<State, View> {
    let open = this.#open.get(id);
    if (!open) {
      const gathering = new Gathering(id, this.#venue);
      open = { gathering, ready: gathering.open(), users: 0 };
      this.#open.set(id, open);
    }
    open.users += 1;
    return open;
  }

  #release(id: string): void {
    const open = this.#open.get(id);
    if (!open) return;
    open.users -= 1;
    if (open.users > 0) return;
    this.#open.delete(id);
    open.gathering.close();
  }
}
