import type { Payoff } from '../payoff.ts';

/**
 * A finished round in the Learner's words: "you" are its opponent. Besides the two moves, each
 * trait says how one move stands to another, as one of the three relations below. The first round
 * has nothing before it, so it has no steps or answers.
 */
export type Round = {
  readonly yourMove: number;
  readonly myMove: number;
  /** Your move against mine. */
  readonly outcome: number;
  /** A side's move against its own last move. */
  readonly yourStep: number | undefined;
  readonly myStep: number | undefined;
  /** A side's move against the other side's last move. */
  readonly yourAnswer: number | undefined;
  readonly myAnswer: number | undefined;
};

export type Trait = keyof Round;

/** Relations come from the rules alone, so they mean the same in any rule set and move order. */
export const RELATIONS = ['loses', 'same', 'beats'] as const;

export function roundAfter(
  payoff: Payoff,
  last: Round | undefined,
  yourMove: number,
  myMove: number,
): Round {
  const relation = (move: number, to: number): number => payoff(move, to) + 1;
  return {
    yourMove,
    myMove,
    outcome: relation(yourMove, myMove),
    yourStep: last && relation(yourMove, last.yourMove),
    myStep: last && relation(myMove, last.myMove),
    yourAnswer: last && relation(yourMove, last.myMove),
    myAnswer: last && relation(myMove, last.yourMove),
  };
}

/** For each move, the response that it would count as in the coming round. */
export type Responses = Readonly<Record<Target, readonly number[]>>;

/** The traits that one side settles alone, and that a habit can therefore be about. */
export type Target = Exclude<Trait, 'outcome'>;

export function responsesAfter(
  payoff: Payoff,
  moves: readonly number[],
  last: Round | undefined,
): Responses {
  // With no last round there is nothing to relate to, and so nothing to count either.
  const toYours = moves.map((move) => (last ? payoff(move, last.yourMove) + 1 : 0));
  const toMine = moves.map((move) => (last ? payoff(move, last.myMove) + 1 : 0));
  return {
    yourMove: moves,
    myMove: moves,
    yourStep: toYours,
    myStep: toMine,
    yourAnswer: toMine,
    myAnswer: toYours,
  };
}

export function isMine(target: Target): boolean {
  return target === 'myMove' || target === 'myStep' || target === 'myAnswer';
}
