import type { Server } from 'socket.io';
import { ABSENT, type Collection, type Follower, type Snapshot } from '../documents/collection.ts';
import type { Nodes } from '../health/nodes.ts';
import type { Peer } from '../sockets/peer.ts';
import type { Bus, Stop } from '../store/store.ts';
import { broadcast, inChunks } from './delivery.ts';
import { Presence, type Attendance } from './presence.ts';
import type { Presentation, Steward } from './presentation.ts';
import type { Subscription } from './subscription.ts';
import { Throttle } from './throttle.ts';

/** What all the audiences of one kind of document share. */
export type AudienceSetup<State, View> = {
  readonly presentation: Presentation<State, View>;
  readonly collection: Collection<State>;
  readonly io: Server;
  readonly bus: Bus;
  readonly nodes: Nodes;
  readonly stewardFor?: (audience: Audience<State, View>) => Steward<State>;
};

/** The sockets on this node that follow one document, and what is sent to them. */
export class Audience<State, View> implements Follower<State> {
  readonly subscriptions = new Map<Peer, Subscription>();
  readonly presence: Presence;
  readonly #id: string;
  readonly #setup: AudienceSetup<State, View>;
  readonly #views: Throttle | null;
  readonly #steward: Steward<State> | undefined;
  #snapshot: Snapshot<State> = ABSENT;
  #revision = 0;
  #unfollow: Stop | null = null;

  constructor(id: string, setup: AudienceSetup<State, View>) {
    const { presentation, collection, bus, nodes } = setup;
    this.#id = id;
    this.#setup = setup;
    this.presence = new Presence(collection.keyOf(id), this, bus, nodes);
    this.#views = presentation.viewIntervalMs
      ? new Throttle(presentation.viewIntervalMs, () => this.#sendViews())
      : null;
    this.#steward = setup.stewardFor?.(this);
  }

  get state(): State | null {
    return this.#snapshot.state;
  }

  async open(): Promise<void> {
    this.#unfollow = await this.#setup.collection.follow(this.#id, this);
    await this.presence.open();
  }

  close(): void {
    this.#views?.cancel();
    this.#steward?.close();
    this.#unfollow?.();
    this.presence.close();
  }

  changed(snapshot: Snapshot<State>): void {
    const { presentation } = this.#setup;
    const before = this.state;
    this.#snapshot = snapshot;
    this.#revision += 1;

    if (!snapshot.state) {
      if (before) this.emit(`${presentation.name}:gone`, { [presentation.name]: this.#id });
      return;
    }
    if (!before || presentation.membership(before) !== presentation.membership(snapshot.state)) {
      this.presence.refresh();
    }
    this.catchUp();
  }

  /** Sends the present view to everyone who lacks it. */
  catchUp(): void {
    if (this.#views) this.#views.request();
    else this.#sendViews();
  }

  /** The present view for one subscription, which from now on counts as having it. */
  takeView(subscription: Subscription, state: State): View {
    subscription.revision = this.#revision;
    const player = subscription.watch ? null : subscription.peer.player;
    return this.#setup.presentation.view(state, this.#snapshot.version, player);
  }

  emit(event: string, payload: unknown): void {
    const admitted = [...this.subscriptions.values()].filter((each) => each.admitted);
    inChunks(admitted, (chunk) => broadcast(this.#setup.io, chunk, event, payload));
  }

  attendance(): Attendance {
    const all = [...this.subscriptions.values()];
    const players = all.filter(({ watch }) => !watch).map(({ peer }) => peer.player);
    return { players, watchers: all.length - players.length };
  }

  /** Sends the presence event to those for whom it would be news. */
  showPresence(everyone: Attendance): void {
    const { state } = this;
    if (!state) return;
    const { presentation, io } = this.#setup;
    const presence = {
      ...presentation.presence(state, everyone),
      ...this.#steward?.notice(state, everyone),
    };
    const text = JSON.stringify(presence);
    const behind = [...this.subscriptions.values()].filter(
      (each) => each.admitted && each.presence !== text,
    );
    for (const each of behind) each.presence = text;
    inChunks(behind, (chunk) => broadcast(io, chunk, `${presentation.name}:presence`, presence));
  }

  #sendViews(): void {
    const { presentation } = this.#setup;
    const { state, version } = this.#snapshot;
    if (!state) return;
    const event = `${presentation.name}:view`;
    const revision = this.#revision;
    const isBehind = (each: Subscription): boolean =>
      each.admitted && each.commands === 0 && each.revision < revision;

    const spectators: Subscription[] = [];
    for (const each of this.subscriptions.values()) {
      if (!isBehind(each)) continue;
      if (each.watch || !presentation.isMember(state, each.peer.player)) spectators.push(each);
      else each.peer.socket.emit(event, this.takeView(each, state));
    }
    if (spectators.length === 0) return;

    const view = presentation.view(state, version, null);
    inChunks(spectators, (chunk) => {
      const behind = chunk.filter(isBehind);
      for (const each of behind) each.revision = revision;
      broadcast(this.#setup.io, behind, event, view);
    });
  }
}
