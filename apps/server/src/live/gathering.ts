import type { Server } from 'socket.io';
import { ABSENT, type Collection, type Follower, type Snapshot } from '../documents/collection.ts';
import type { Peer } from '../sockets/peer.ts';
import type { Bus, Stop } from '../store/store.ts';
import type { Nodes } from './nodes.ts';
import { Roll, type Attendance, type RollKeeper } from './roll.ts';
import type { Attendant, Post, Subject } from './subject.ts';
import { Throttle } from './throttle.ts';

const PRESENCE_INTERVAL_MS = 1000;
/** Spectators are served this many at a time, so that a crowd never holds up a pick. */
const CHUNK = 50;

export type Venue<State, View> = {
  readonly subject: Subject<State, View>;
  readonly collection: Collection<State>;
  readonly io: Server;
  readonly bus: Bus;
  readonly nodes: Nodes;
  readonly attend?: (post: Post<State>) => Attendant<State>;
};

export type Subscription = {
  readonly peer: Peer;
  /** Sees the spectators' view, whoever it is. */
  watch: boolean;
  /** False until a command has been accepted. Nothing is sent before that. */
  admitted: boolean;
  /** Commands under way. Their acknowledgements will carry the view, so no event does. */
  commands: number;
  /** The gathering's revision that was sent last. */
  revision: number;
  presence: string;
  end(): void;
  /** Its document is over or gone, so it may give way to a new subscription. */
  isSpent(): boolean;
};

/** The sockets on this node that follow one document, and what is sent to them. */
export class Gathering<State, View> implements Follower<State>, RollKeeper {
  readonly subscriptions = new Map<Peer, Subscription>();
  readonly roll: Roll;
  readonly #id: string;
  readonly #venue: Venue<State, View>;
  readonly #presence = new Throttle(PRESENCE_INTERVAL_MS, () => this.#sendPresence());
  readonly #views: Throttle | null;
  readonly #attendant: Attendant<State> | undefined;
  #snapshot: Snapshot<State> = ABSENT;
  #revision = 0;
  #unannounced = false;
  #unfollow: Stop | null = null;

  constructor(id: string, venue: Venue<State, View>) {
    const { subject, collection, bus, nodes } = venue;
    this.#id = id;
    this.#venue = venue;
    this.roll = new Roll(collection.keyOf(id), this, bus, nodes);
    this.#views = subject.viewIntervalMs
      ? new Throttle(subject.viewIntervalMs, () => this.#sendViews())
      : null;
    this.#attendant = venue.attend?.(this);
  }

  get state(): State | null {
    return this.#snapshot.state;
  }

  async open(): Promise<void> {
    this.#unfollow = await this.#venue.collection.follow(this.#id, this);
    await this.roll.open();
  }

  close(): void {
    this.#presence.cancel();
    this.#views?.cancel();
    this.#attendant?.close();
    this.#unfollow?.();
    this.roll.close();
  }

  changed(snapshot: Snapshot<State>): void {
    const { subject } = this.#venue;
    const before = this.state;
    this.#snapshot = snapshot;
    this.#revision += 1;

    if (!snapshot.state) {
      if (before) this.emit(`${subject.name}:gone`, { [subject.name]: this.#id });
      return;
    }
    if (!before || subject.membership(before) !== subject.membership(snapshot.state)) {
      this.attendanceChanged();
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
    return this.#venue.subject.view(state, this.#snapshot.version, player);
  }

  emit(event: string, payload: unknown): void {
    const admitted = [...this.subscriptions.values()].filter((each) => each.admitted);
    this.#inChunks(admitted, (chunk) => this.#broadcast(chunk, event, payload));
  }

  attendance(): Attendance {
    const all = [...this.subscriptions.values()];
    const players = all.filter(({ watch }) => !watch).map(({ peer }) => peer.player);
    return { players, watchers: all.length - players.length };
  }

  attendanceChanged(): void {
    this.#presence.request();
  }

  subscriptionsChanged(): void {
    this.#unannounced = true;
    this.#presence.request();
  }

  #sendViews(): void {
    const { subject } = this.#venue;
    const { state, version } = this.#snapshot;
    if (!state) return;
    const event = `${subject.name}:view`;
    const revision = this.#revision;
    const isBehind = (each: Subscription): boolean =>
      each.admitted && each.commands === 0 && each.revision < revision;

    const spectators: Subscription[] = [];
    for (const each of this.subscriptions.values()) {
      if (!isBehind(each)) continue;
      if (each.watch || !subject.isMember(state, each.peer.player)) spectators.push(each);
      else each.peer.socket.emit(event, this.takeView(each, state));
    }
    if (spectators.length === 0) return;

    const view = subject.view(state, version, null);
    this.#inChunks(spectators, (chunk) => {
      const behind = chunk.filter(isBehind);
      for (const each of behind) each.revision = revision;
      this.#broadcast(behind, event, view);
    });
  }

  #sendPresence(): void {
    if (this.#unannounced) this.roll.announce();
    this.#unannounced = false;
    if (!this.state) return;

    const { subject } = this.#venue;
    const everyone = this.roll.everyone();
    const presence = {
      ...subject.presence(this.state, everyone),
      ...this.#attendant?.notice(this.state, everyone),
    };
    const text = JSON.stringify(presence);
    const behind = [...this.subscriptions.values()].filter(
      (each) => each.admitted && each.presence !== text,
    );
    for (const each of behind) each.presence = text;
    this.#inChunks(behind, (chunk) => this.#broadcast(chunk, `${subject.name}:presence`, presence));
  }

  #inChunks(all: readonly Subscription[], send: (chunk: Subscription[]) => void, from = 0): void {
    if (from >= all.length) return;
    setImmediate(() => {
      send(all.slice(from, from + CHUNK));
      this.#inChunks(all, send, from + CHUNK);
    });
  }

  #broadcast(to: readonly Subscription[], event: string, payload: unknown): void {
    const present = to.filter((each) => this.subscriptions.get(each.peer) === each);
    // To socket.io, an empty list of rooms means every socket.
    if (present.length === 0) return;
    this.#venue.io.to(present.map(({ peer }) => peer.socket.id)).emit(event, payload);
  }
}
