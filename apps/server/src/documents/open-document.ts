import type { Peer } from '../peer.ts';
import type { Nodes } from '../store/nodes.ts';
import type { Stop } from '../store/store.ts';
import { ABSENT, type Kind, type Snapshot } from './kind.ts';
import { Presence, type Attendance } from './presence.ts';
import { Throttle } from './throttle.ts';

/** Spectators are served this many at a time, so that a crowd never holds up a pick. */
const CHUNK = 50;

/** A kind of document that sockets can follow. */
export type LiveKind<State, View> = Kind<State> & {
  /** The least time between two views. Without it each is sent at once. */
  readonly viewIntervalMs?: number;
  /** A spectator's when `player` is null. */
  view(state: State, version: number, player: string | null): View;
  /** Members each have a view of their own. Everyone else shares the spectators'. */
  isMember(state: State, player: string): boolean;
  isOver(state: State): boolean;
  presence(state: State, attendance: Attendance): object;
  /** The part of the state that `presence` reads; while it is the same object, so is the result. */
  membership(state: State): unknown;
};

/** On what footing a peer follows a document. */
export type Interest = {
  /** Sees the spectators' view, whoever it is. */
  readonly watch?: boolean;
  /** Is not counted as present: a list of games, and not someone at the table. */
  readonly unseen?: boolean;
};

export type Follower = {
  readonly peer: Peer;
  watch: boolean;
  unseen: boolean;
  /** Commands under way. Their acknowledgements will carry the view, so no event does. */
  commands: number;
  /** The revision that it was last sent, and the presence, as JSON. */
  revision: number;
  presence: string;
};

/** How an open document is kept current, and let go of. */
type Keeper = { watch(): Promise<Stop>; load(): Promise<unknown>; forget(): void };

/** One document that is in use on this node: its state, its followers, and what they are sent. */
export class OpenDocument<State, View> {
  snapshot: Snapshot<State> = ABSENT;
  readonly followers = new Map<Peer, Follower>();
  readonly presence: Presence;
  readonly ready: Promise<void>;
  readonly #kind: LiveKind<State, View>;
  readonly #id: string;
  readonly #throttle: Throttle | null;
  readonly #stops: Stop[];
  /** Counts changes, as the version cannot: that falls when a backup is restored. */
  #revision = 0;
  #commands = 0;

  constructor(kind: LiveKind<State, View>, id: string, nodes: Nodes, keeper: Keeper) {
    this.#kind = kind;
    this.#id = id;
    this.#throttle = kind.viewIntervalMs
      ? new Throttle(kind.viewIntervalMs, () => this.#sendViews())
      : null;
    this.#stops = [() => keeper.forget()];
    this.presence = new Presence(`${kind.name}:${id}`, this, nodes);
    this.ready = this.#start(keeper);
  }

  get isOver(): boolean {
    return !this.snapshot.state || this.#kind.isOver(this.snapshot.state);
  }

  /** Takes in a commit, and sends it out. */
  update(snapshot: Snapshot<State>): void {
    if (snapshot.version === this.snapshot.version) return;
    const [before, after] = [this.snapshot.state, snapshot.state];
    this.snapshot = snapshot;
    this.#revision += 1;

    if (!after) return this.#dismiss();
    if (!before || this.#kind.membership(before) !== this.#kind.membership(after)) {
      this.presence.refresh();
    }
    this.#catchUp();
  }

  /** Keeps the document open for one command, until `end`. Gives the sender, if it follows already. */
  begin(peer: Peer): Follower | undefined {
    const sender = this.followers.get(peer);
    this.#commands += 1;
    if (sender) sender.commands += 1;
    return sender;
  }

  end(sender: Follower | undefined): void {
    this.#commands -= 1;
    if (sender) sender.commands -= 1;
    // A refusal carries no view, so the sender may have missed one.
    if (sender && sender.revision < this.#revision) this.#catchUp();
    this.#closeIfUnused();
  }

  /** The peer is about to be given the present view, and from then on is sent each new one. */
  follow(peer: Peer, { watch = false, unseen = false }: Interest, afresh: boolean): void {
    const known = this.followers.get(peer);
    const follower = known ?? { peer, watch, unseen, commands: 0, revision: 0, presence: '' };
    if (!known) {
      this.followers.set(peer, follower);
      peer.following = [...peer.following, this];
    }
    if (!known || afresh || watch !== follower.watch || unseen !== follower.unseen) {
      follower.presence = '';
      this.presence.changedHere();
    }
    follower.watch = watch;
    follower.unseen = unseen;
    follower.revision = this.#revision;
  }

  unfollow(peer: Peer): void {
    if (!this.followers.delete(peer)) return;
    peer.following = peer.following.filter((other) => other !== this);
    this.presence.changedHere();
    this.#closeIfUnused();
  }

  announce(event: string, fields: object): void {
    this.#inChunks([...this.followers.values()], event, { [this.#kind.name]: this.#id, ...fields });
  }

  /** Sends the presence event to those for whom it would be news. */
  showPresence(everyone: Attendance): void {
    if (!this.snapshot.state) return;
    const presence = this.#kind.presence(this.snapshot.state, everyone);
    const text = JSON.stringify(presence);
    const behind = [...this.followers.values()].filter((each) => each.presence !== text);
    for (const each of behind) each.presence = text;
    this.#inChunks(behind, 'presence', presence);
  }

  /** Watching comes before reading, so that no commit can fall between the two. */
  async #start(keeper: Keeper): Promise<void> {
    this.#stops.push(await keeper.watch());
    await keeper.load();
    this.#stops.push(await this.presence.start());
  }

  #catchUp(): void {
    if (this.#throttle) this.#throttle.request();
    else this.#sendViews();
  }

  #sendViews(): void {
    const kind = this.#kind;
    const { state, version } = this.snapshot;
    if (!state) return;
    const revision = this.#revision;
    const isDue = (each: Follower): boolean => each.commands === 0 && each.revision < revision;
    const take = (each: Follower): boolean => {
      if (!isDue(each)) return false;
      each.revision = revision;
      return true;
    };

    const spectators: Follower[] = [];
    for (const each of this.followers.values()) {
      const { socket, player } = each.peer;
      if (each.watch || !kind.isMember(state, player)) spectators.push(each);
      else if (take(each)) socket.emit(`${kind.name}:view`, kind.view(state, version, player));
    }
    if (spectators.length > 0)
      this.#inChunks(spectators, 'view', kind.view(state, version, null), take);
  }

  /** One chunk in each turn of the event loop, encoded once, to those who are still `wanted` then. */
  #inChunks(
    to: Follower[],
    event: string,
    value: unknown,
    wanted = (_each: Follower) => true,
  ): void {
    if (to.length === 0) return;
    setImmediate(() => {
      const chunk = to
        .splice(0, CHUNK)
        .filter((each) => this.followers.has(each.peer) && wanted(each));
      const sockets = chunk.map(({ peer }) => peer.socket);
      sockets[0]?.nsp.to(sockets.map(({ id }) => id)).emit(`${this.#kind.name}:${event}`, value);
      this.#inChunks(to, event, value, wanted);
    });
  }

  #dismiss(): void {
    for (const peer of this.followers.keys()) {
      peer.socket.emit(`${this.#kind.name}:gone`, { [this.#kind.name]: this.#id });
      this.unfollow(peer);
    }
  }

  #closeIfUnused(): void {
    if (this.#commands > 0 || this.followers.size > 0) return;
    this.#throttle?.cancel();
    for (const stop of this.#stops.splice(0)) stop();
  }
}
