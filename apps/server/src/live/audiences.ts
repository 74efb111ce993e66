import { refuse } from '@moropinzee/game';
import type { Accepted, WireRefusal } from '@moropinzee/protocol';
import type { Peer } from '../sockets/peer.ts';
import { Audience, type AudienceSetup } from './audience.ts';
import { Subscription } from './subscription.ts';

export type ViewReply<View> = Accepted<{ readonly view: View }> | WireRefusal;

type Interest = {
  readonly id: string;
  readonly watch?: boolean | undefined;
  /** The client starts afresh, so it is told who is present even if that has not changed. */
  readonly rejoin?: boolean;
};

type Open<State, View> = {
  readonly audience: Audience<State, View>;
  readonly ready: Promise<void>;
  /** Subscriptions and commands under way. The audience closes when none is left. */
  users: number;
};

/** Subscribes sockets to the documents of one kind. */
export class Audiences<State, View> {
  readonly #setup: AudienceSetup<State, View>;
  readonly #maxSubscriptions: number;
  readonly #open = new Map<string, Open<State, View>>();

  constructor(setup: AudienceSetup<State, View>, maxSubscriptions: number) {
    this.#setup = setup;
    this.#maxSubscriptions = maxSubscriptions;
    setup.nodes.onChange(() => {
      for (const { audience } of this.#open.values()) audience.presence.refresh();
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

    const { audience, ready } = this.#use(id);
    const subscription = audience.subscriptions.get(peer) ?? this.#subscribe(peer, id, watch);
    let answered = false;
    subscription.commands += 1;
    try {
      await ready;
      const refusal = await command(audience.state);
      if (refusal) return refusal;

      const { state } = audience;
      const { presentation } = this.#setup;
      if (!state || !presentation.isLive(state)) return refuse('not-found', presentation.missing);
      if (rejoin || !subscription.admitted || subscription.watch !== watch) {
        subscription.presence = '';
        audience.presence.changedHere();
      }
      subscription.admitted = true;
      subscription.watch = watch;
      answered = true;
      return { ok: true, view: audience.takeView(subscription, state) };
    } finally {
      subscription.commands -= 1;
      const wanted = subscription.admitted || subscription.commands > 0;
      if (!subscription.ended && !(wanted && peer.socket.connected)) this.unsubscribe(peer, id);
      else if (!answered) audience.catchUp();
      this.#release(id);
    }
  }

  unsubscribe(peer: Peer, id: string): void {
    const audience = this.#open.get(id)?.audience;
    const subscription = audience?.subscriptions.get(peer);
    if (!audience || !subscription) return;
    audience.subscriptions.delete(peer);
    subscription.ended = true;
    peer.subscriptions = peer.subscriptions.filter((other) => other !== subscription);
    audience.presence.changedHere();
    this.#release(id);
  }

  /** The document's state, if the peer is subscribed to it. */
  followedBy(peer: Peer, id: string): State | null {
    const audience = this.#open.get(id)?.audience;
    return audience?.subscriptions.get(peer)?.admitted ? audience.state : null;
  }

  isOver(id: string): boolean {
    const state = this.#open.get(id)?.audience.state;
    return !state || this.#setup.presentation.isOver(state);
  }

  /** Whether the player has the document open on this node, other than by a watch link. */
  isAttending(player: string, id: string): boolean {
    return this.#open.get(id)?.audience.attendance().players.includes(player) ?? false;
  }

  /** Sends `<name>:<event>` to the subscribers of the document with this key, if it is of this kind. */
  announce(key: string, event: string, fields: object): void {
    const { presentation, collection } = this.#setup;
    const prefix = collection.keyOf('');
    if (!key.startsWith(prefix)) return;
    const id = key.slice(prefix.length);
    this.#open
      .get(id)
      ?.audience.emit(`${presentation.name}:${event}`, { [presentation.name]: id, ...fields });
  }

  /** A program that plays match after match on one connection need not close each room. */
  #makeRoom(peer: Peer): boolean {
    if (peer.subscriptions.length < this.#maxSubscriptions) return true;
    const oldest = peer.subscriptions.find(({ isSpent }) => isSpent);
    oldest?.end();
    return oldest !== undefined;
  }

  #subscriptionOf(peer: Peer, id: string): Subscription | undefined {
    return this.#open.get(id)?.audience.subscriptions.get(peer);
  }

  #subscribe(peer: Peer, id: string, watch: boolean): Subscription {
    const subscription = new Subscription(this, id, peer, watch);
    this.#use(id).audience.subscriptions.set(peer, subscription);
    peer.subscriptions = peer.subscriptions.concat(subscription);
    return subscription;
  }

  #use(id: string): Open<State, View> {
    let open = this.#open.get(id);
    if (!open) {
      const audience = new Audience(id, this.#setup);
      open = { audience, ready: audience.open(), users: 0 };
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
    open.audience.close();
  }
}
