import type { Peer } from '../sockets/peer.ts';

type Audiences = { isOver(id: string): boolean; unsubscribe(peer: Peer, id: string): void };

/** One connection's place in the audience of one document. */
export class Subscription {
  readonly peer: Peer;
  /** Sees the spectators' view, whoever it is. */
  watch: boolean;
  /** False until a command has been accepted. Nothing is sent before that. */
  admitted = false;
  /** Commands under way. Their acknowledgements will carry the view, so no event does. */
  commands = 0;
  /** The audience's revision that was sent last. */
  revision = 0;
  /** The presence that was sent last, as JSON. */
  presence = '';
  ended = false;
  readonly #audiences: Audiences;
  readonly #id: string;

  constructor(audiences: Audiences, id: string, peer: Peer, watch: boolean) {
    this.#audiences = audiences;
    this.#id = id;
    this.peer = peer;
    this.watch = watch;
  }

  /** Its document is over or gone, so it may give way to a new subscription. */
  get isSpent(): boolean {
    return this.commands === 0 && this.#audiences.isOver(this.#id);
  }

  end(): void {
    this.#audiences.unsubscribe(this.peer, this.#id);
  }
}
