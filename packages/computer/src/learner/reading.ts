import type { Payoff } from '../payoff.ts';
import { zeros, type Vector } from './vector.ts';

/** Turns a leaning towards some moves into a leaning towards others. */
export type Turn = (leaning: Vector) => Vector;

/**
 * The three ways to take a prediction: as it stands, or one step of second-guessing in either
 * direction. Each leaning adds up to 0 over the moves.
 */
export type Readings = readonly [plain: Vector, beating: Vector, beaten: Vector];

export const READING_NAMES = ['plain', 'beating', 'beaten'] as const;

export type Reader = {
  /** Towards the moves that beat the ones leaned to. */
  readonly beating: Turn;
  /** The readings of "the move with the highest score will come". */
  readings(scores: Vector): Readings;
};

export function readerOf(payoff: Payoff, moves: readonly number[]): Reader {
  function turnTo(result: number): Turn {
    const sources = moves.map((move) => moves.filter((other) => payoff(move, other) === result));
    return (leaning) => {
      const turned = zeros(moves.length);
      sources.forEach((others, move) => {
        let total = 0;
        for (const other of others) total += leaning[other] ?? 0;
        turned[move] = total / Math.max(1, others.length);
      });
      return turned;
    };
  }
  const beating = turnTo(1);
  const beaten = turnTo(-1);

  // There are few sets of favourites, so each is worked out once and found by its bit mask.
  const known: Readings[] = [];
  function readingsOf(mask: number): Readings {
    const favourites = moves.filter((move) => mask & (1 << move));
    const plain = zeros(moves.length).fill(-1 / moves.length);
    for (const move of favourites) plain[move] = 1 / favourites.length - 1 / moves.length;
    return [plain, beating(plain), beaten(plain)];
  }

  return {
    beating,
    readings(scores) {
      let highest = -Infinity;
      let mask = 0;
      for (let move = 0; move < scores.length; move += 1) {
        const score = scores[move] ?? 0;
        if (score > highest) mask = 0;
        if (score >= highest) mask |= 1 << move;
        highest = Math.max(highest, score);
      }
      return (known[mask] ??= readingsOf(mask));
    },
  };
}
