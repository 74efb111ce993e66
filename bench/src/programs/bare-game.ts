import { getRuleSet, judge, type BySeat, type Seat } from '@moropinzee/rules';

export const RULES = getRuleSet('mrpnz');

export type BarePick = { readonly seat: Seat; readonly move: string };

export type Reveal = { readonly round: number; readonly moves: BySeat<string | null> };

/** The least that a server must do for this game. It believes whatever it is told. */
export class BareGame {
  readonly #score: [number, number] = [0, 0];
  #picks: [string | null, string | null] = [null, null];
  #round = 0;

  /** Null until both have picked. */
  pick({ seat, move }: BarePick): (Reveal & { readonly score: BySeat<number> }) | null {
    this.#picks[seat] = move;
    const [first, second] = this.#picks;
    if (first === null || second === null) return null;

    const { winner } = judge(RULES, [first, second]);
    if (winner !== null) this.#score[winner] += 1;
    this.#picks = [null, null];
    this.#round += 1;
    return { round: this.#round, moves: [first, second], score: this.#score };
  }
}
