import { randomInt } from 'node:crypto';
import { oneOf, type BySeat } from '@moropinzee/rules';
import type { OpenRoom, Viewer } from '../contenders/contender.ts';
import { RULES, type Reveal } from '../programs/bare-game.ts';

/** Milliseconds from sending the second pick until the last of each group has the reveal. */
export type Delays = { readonly players: number; readonly everyone: number };

/** Plays one room, a pick at a time, and checks that each reveal shows what was picked. */
export class Table {
  readonly #room: OpenRoom;
  readonly #players: Audience;
  readonly #spectators: Audience;
  #round = 1;
  #firstMove: string | null = null;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(room: OpenRoom, spectators: readonly Viewer[] = []) {
    this.#room = room;
    this.#players = new Audience(room.players);
    this.#spectators = new Audience(spectators);
  }

  /** Makes the next pick once the one before is done. Null for the first pick of a round. */
  step(): Promise<Delays | null> {
    const turn = this.#turn.then(() => this.#pick(oneOf(RULES.moves, randomInt).id));
    this.#turn = turn;
    return turn;
  }

  async #pick(move: string): Promise<Delays | null> {
    const [first, second] = this.#room.players;
    if (this.#firstMove === null) {
      this.#firstMove = move;
      await first.pick(this.#round, move);
      return null;
    }

    const moves: BySeat<string> = [this.#firstMove, move];
    const reveal = { round: this.#round, moves };
    this.#round += 1;
    this.#firstMove = null;
    const sentAt = performance.now();
    const [playersAt, spectatorsAt] = await Promise.all([
      this.#players.sees(reveal),
      this.#spectators.sees(reveal),
      second.pick(reveal.round, move),
    ]);
    return { players: playersAt - sentAt, everyone: Math.max(playersAt, spectatorsAt) - sentAt };
  }
}

class Audience {
  readonly #size: number;
  #heard: ((viewer: Viewer, reveal: Reveal) => void) | null = null;

  constructor(viewers: readonly Viewer[]) {
    this.#size = viewers.length;
    for (const viewer of viewers) viewer.onReveal((reveal) => this.#heard?.(viewer, reveal));
  }

  /** Resolves with the time at which the last viewer had this reveal. */
  sees(expected: Reveal): Promise<number> {
    if (this.#size === 0) return Promise.resolve(0);
    const served = new Set<Viewer>();
    return new Promise((resolve, reject) => {
      this.#heard = (viewer, { round, moves }) => {
        if (round !== expected.round) return;
        if (moves.some((move, seat) => move !== expected.moves[seat])) {
          reject(new Error(`Round ${round} revealed ${moves.join()}, not what was picked.`));
        }
        if (served.add(viewer).size === this.#size) resolve(performance.now());
      };
    });
  }
}
