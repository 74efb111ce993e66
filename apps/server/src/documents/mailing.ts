import type { Peer } from '../peer.ts';
import type { Snapshot } from './kind.ts';
import type { Courier, LiveKind } from './live-kind.ts';
import { Throttle } from './throttle.ts';

/** Followers are served this many at a time, so that a crowd never holds up a pick. */
const CHUNK = 50;
/** A larger crowd takes turns, so the work of one interval does not grow with it. */
const MEMBERS_PER_INTERVAL = 150;

export type Follower<View> = {
  readonly peer: Peer;
  readonly courier: Courier<View> | null;
  watch: boolean;
  unseen: boolean;
  /** Commands under way. Their acknowledgements will carry the view, so no event does. */
  commands: number;
  /** The revision that it was last sent, and the presence, as JSON. */
  revision: number;
  presence: string;
};

type Followed<State, View> = {
  readonly snapshot: Snapshot<State>;
  readonly followers: ReadonlyMap<Peer, Follower<View>>;
};

/** Sends an open document's followers their views and events: who is served when. */
export class Mailing<State, View> {
  /** Counts changes, as the version cannot: that falls when a backup is restored. */
  revision = 0;
  readonly #kind: LiveKind<State, View>;
  readonly #document: Followed<State, View>;
  readonly #throttle: Throttle | null;

  constructor(kind: LiveKind<State, View>, document: Followed<State, View>) {
    this.#kind = kind;
    this.#document = document;
    this.#throttle = kind.viewIntervalMs
      ? new Throttle(kind.viewIntervalMs, () => this.#sendViews(MEMBERS_PER_INTERVAL))
      : null;
  }

  /** Everyone's view has changed. */
  changed(urgently = false): void {
    this.revision += 1;
    if (urgently) this.#sendViews();
    else this.catchUp();
  }

  catchUp(): void {
    if (this.#throttle) this.#throttle.request();
    else this.#sendViews();
  }

  broadcast(to: Follower<View>[], event: string, value: unknown): void {
    this.#later(to, (chunk) => this.#emit(chunk, event, value));
  }

  stop(): void {
    this.#throttle?.cancel();
  }

  #sendViews(most = Infinity): void {
    const { snapshot, followers } = this.#document;
    if (!snapshot.state) return;
    const members: Follower<View>[] = [];
    const spectators: Follower<View>[] = [];
    for (const each of followers.values()) {
      if (this.#isDue(each))
        (this.#isMember(each, snapshot.state) ? members : spectators).push(each);
    }
    if (members.length > most) {
      members.sort((a, b) => a.revision - b.revision).splice(most);
      this.catchUp();
    }
    this.#serve(members.splice(0, CHUNK));
    for (const rest of [spectators, members]) this.#later(rest, (chunk) => this.#serve(chunk));
  }

  /** With the newest view, which for spectators is made and encoded once. */
  #serve(chunk: readonly Follower<View>[]): void {
    const kind = this.#kind;
    const { state, version } = this.#document.snapshot;
    if (!state) return;
    let shared: View | undefined;
    const sharedView = (): View => (shared ??= kind.view(state, version, null));
    const sharing: Follower<View>[] = [];

    for (const each of chunk) {
      if (!this.#isDue(each)) continue;
      const { peer, courier, watch } = each;
      const own = this.#isMember(each, state) ? kind.view(state, version, peer.player) : null;
      if (!courier && own) peer.socket.emit(`${kind.name}:view`, own);
      else if (!courier) sharing.push(each);
      else if (watch) courier.send(sharedView());
      else if (!courier.offer(own ?? sharedView())) {
        this.catchUp();
        continue;
      }
      each.revision = this.revision;
    }
    if (sharing.length > 0) this.#emit(sharing, 'view', sharedView());
  }

  #isDue({ commands, revision }: Follower<View>): boolean {
    return commands === 0 && revision < this.revision;
  }

  #isMember({ watch, peer }: Follower<View>, state: State): boolean {
    return !watch && this.#kind.isMember(state, peer.player);
  }

  #emit(to: readonly Follower<View>[], event: string, value: unknown): void {
    const sockets = to.map(({ peer }) => peer.socket);
    sockets[0]?.nsp.to(sockets.map(({ id }) => id)).emit(`${this.#kind.name}:${event}`, value);
  }

  /** One chunk in each turn of the event loop, of those who still follow then. */
  #later(to: Follower<View>[], serve: (chunk: Follower<View>[]) => void): void {
    if (to.length === 0) return;
    setImmediate(() => {
      const { followers } = this.#document;
      serve(to.splice(0, CHUNK).filter((each) => followers.get(each.peer) === each));
      this.#later(to, serve);
    });
  }
}
