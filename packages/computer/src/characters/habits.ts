import { moveAt, oneOf, type Random, type RuleSet } from '@moropinzee/rules';
import { payoffOf, positionsOf } from '../payoff.ts';

/** A finished round, as the character saw it. */
export type LastRound = { readonly own: number; readonly other: number };

/** A habit, with its particulars settled. */
export type Habit = {
  /** Follows the character's name: "favoured Rock". */
  readonly told: string;
  /** `round` counts from 0 since the habit was taken up. Undefined leaves the move to chance. */
  next(last: LastRound | undefined, round: number): number | undefined;
};

export function favourite(ruleSet: RuleSet, draw: Random): Habit {
  const move = draw(ruleSet.moves.length);
  return { told: `favoured ${moveAt(ruleSet, move).name}`, next: () => move };
}

/** Three different moves. In a long loop a fourth follows, unlike the two beside it. */
export function loop(ruleSet: RuleSet, draw: Random, long: boolean): Habit {
  const moves: number[] = [];
  function addAnyBut(taken: readonly (number | undefined)[]): void {
    const free = positionsOf(ruleSet).filter((move) => !taken.includes(move));
    moves.push(oneOf(free, draw));
  }
  while (moves.length < 3) addAnyBut(moves);
  if (long) addAnyBut([moves[0], moves[2]]);

  return {
    told: `went round ${spell(ruleSet, moves)}`,
    next: (_, round) => moves[round % moves.length],
  };
}

export function answer(ruleSet: RuleSet, draw: Random): Habit {
  const { result, to } = oneOf(turnsOf(ruleSet), draw);
  const answered = `answered your last move with one that ${result > 0 ? 'beats' : 'loses to'} it`;
  return {
    told: result === 0 ? 'copied your last move' : answered,
    next: (last) => last && to[last.other],
  };
}

export function stayOrShift(ruleSet: RuleSet, draw: Random): Habit {
  const payoff = payoffOf(ruleSet);
  const shifts = turnsOf(ruleSet).filter(({ result }) => result !== 0);
  const { to } = oneOf(shifts, draw);
  const order: number[] = [];
  for (let move = 0; !order.includes(move); move = to[move] ?? 0) order.push(move);
  return {
    told: `kept a move that won, and otherwise took the next of ${spell(ruleSet, order)}`,
    next: (last) => last && (payoff(last.own, last.other) > 0 ? last.own : to[last.own]),
  };
}

/** From each move `to` one that earns `result` against it. */
type Turn = { readonly result: number; readonly to: readonly number[] };

/**
 * As many turns as moves, of which no two agree anywhere, so that knowing one is no help with
 * another. Where two moves beat a third, one turn leads to the winner of the two and one to the loser.
 */
function turnsOf(ruleSet: RuleSet): Turn[] {
  const payoff = payoffOf(ruleSet);
  const moves = positionsOf(ruleSet);
  const rankings = moves.map((from) =>
    moves.toSorted((one, other) => payoff(one, from) - payoff(other, from) || payoff(one, other)),
  );
  return moves.map((rank) => {
    const to = rankings.map((ranking) => ranking[rank] ?? 0);
    return { result: payoff(to[0] ?? 0, 0), to };
  });
}

function spell(ruleSet: RuleSet, moves: readonly number[]): string {
  return moves.map((move) => moveAt(ruleSet, move).name).join(', ');
}
