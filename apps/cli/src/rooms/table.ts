import { followRoom, type RoomFeedState } from '@moropinzee/client';
import type { RoomPresence, RoomView } from '@moropinzee/protocol';
import { findRuleSet } from '@moropinzee/rules';
import { Failure } from '../failure.ts';
import { invitation } from './links.ts';
import { narrate } from './narration/narrate.ts';
import { describeCheers, presenceNews } from './narration/people.ts';
import { promptFor, turnOf } from './turn.ts';
import type { Visit } from './visit.ts';

/** A turn that comes later than this after a player's last line may find them in another window. */
const WAIT_MS = 2000;

/** A room shown on the terminal. It ends the terminal when nothing more can happen in the room. */
export class Table {
  view: RoomView;
  readonly #visit: Visit;
  #presence: RoomPresence | null = null;
  #failure: Failure | null = null;
  #wake = (): void => {};
  #typedAt = performance.now();

  constructor(visit: Visit, view: RoomView) {
    this.#visit = visit;
    this.view = view;
    visit.terminal.ended.addEventListener('abort', () => this.#wake());
    this.#show(null, view);
    const watch = view.you === null;
    followRoom(visit.connection, { room: view.id, watch }, (state) => this.#hear(state));
    visit.connection.on('room:reactions', ({ room, counts }) => {
      if (room === view.id) visit.terminal.say(describeCheers(counts));
    });
  }

  /** The player is at the keyboard, so whatever comes of it needs no bell. */
  noteTyping(): void {
    this.#typedAt = performance.now();
  }

  /** Why the table closed, unless it did so in good order. */
  get failure(): Failure | null {
    return this.#failure;
  }

  /** Resolves when the view passes the test, or the terminal has ended. */
  async until(test: (view: RoomView) => boolean): Promise<void> {
    while (!test(this.view) && !this.#visit.terminal.ended.aborted) {
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
  }

  #hear({ view, presence, refusal }: RoomFeedState): void {
    const { terminal } = this.#visit;
    if (terminal.ended.aborted) return;
    if (refusal) return this.#fail(refusal.message);

    if (view && view !== this.view) this.#show(this.view, view);
    if (presence && presence !== this.#presence) {
      for (const line of presenceNews(this.view, this.#presence, presence)) terminal.say(line);
      this.#presence = presence;
    }
    this.#wake();
  }

  #show(before: RoomView | null, after: RoomView): void {
    const { terminal } = this.#visit;
    this.view = after;
    if (!findRuleSet(after.rules)) {
      return this.#fail(`This version has no rules called "${after.rules}". Upgrade it to play.`);
    }
    if (before && before.you !== after.you) {
      terminal.say('You no longer have a seat in this room.');
      return terminal.end();
    }

    for (const { lines, colour } of narrate(before, after)) {
      for (const line of lines) terminal.say(line, colour);
    }
    if (after.code && after.code !== before?.code && after.phase === 'waiting') {
      for (const line of invitation(this.#visit, after)) terminal.say(line);
    }
    if (isFinal(after)) return terminal.end();
    if (turnOf(after) && (!before || turnOf(before) !== turnOf(after))) {
      if (performance.now() - this.#typedAt > WAIT_MS) terminal.ring();
      terminal.say(promptFor(after, this.#visit.connection.now()));
    }
  }

  #fail(message: string): void {
    this.#failure = new Failure(message);
    this.#visit.terminal.end();
  }
}

/** A party's match has no rematch, and neither has one whose player has gone for good. */
export function isFinal({ phase, kind, seats }: RoomView): boolean {
  return phase === 'over' && (kind === 'party' || seats.some((seat) => seat?.left));
}
