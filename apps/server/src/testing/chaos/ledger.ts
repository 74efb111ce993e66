import { isDeepStrictEqual } from 'node:util';

export const MOVES = ['rock', 'paper', 'scissors'];
export const BEATS = { rock: 'scissors', paper: 'rock', scissors: 'paper' };
export const ANY_MOVE = new RegExp(`"(${MOVES.join('|')})"`);

/** What the clients of one open-ended match did and saw, kept apart from the server's account. */
export class Ledger {
  /** For each seat, the moves that it has sent, by round. */
  #sent = [new Map(), new Map()];
  #acknowledged: { seat: number; round: number; move: string }[] = [];
  #reveals = new Set();
  #leaks = new Set<number>();

  sent(seat, round, move) {
    this.#sent[seat].set(round, [...(this.#sent[seat].get(round) ?? []), move]);
  }

  acknowledged(seat, round, move) {
    this.#acknowledged.push({ seat, round, move });
  }

  /** `seat` is null for a spectator. */
  saw(seat, { last, yourPick, ...rest }) {
    if (last) this.#reveals.add(JSON.stringify([last.round, last.moves]));
    // A loss on time is a problem of its own, and is reported once.
    const isSettled = (rounds, side) => rounds.has(last.round) || last.moves[side] === null;
    const revealedEarly = last && !this.#sent.every(isSettled);
    const notOwn = yourPick !== null && !this.#sent[seat]?.get(rest.round)?.includes(yourPick);
    if (revealedEarly || notOwn || ANY_MOVE.test(JSON.stringify(rest))) this.#leaks.add(rest.round);
  }

  /** Given the stored history, the stored view, and the view that each client ended on. */
  problems(history, stored, endings) {
    return [
      ...this.#lostPicks(history, stored),
      ...this.#changedReveals(history),
      ...miscounts(history, stored),
      ...[...this.#leaks].map((round) => `A pick was seen early in round ${round}.`),
      ...endings
        .filter((view) => !isDeepStrictEqual(sharedPart(view), sharedPart(stored)))
        .map((view) => `A client ended on version ${view?.version}, unlike the stored view.`),
    ];
  }

  #lostPicks(history, stored) {
    const isKept = ({ seat, round, move }) =>
      round === stored.round ? stored.seats[seat].picked : history[round - 1]?.moves[seat] === move;
    return this.#acknowledged
      .filter((pick) => !isKept(pick))
      .map(({ seat, round }) => `Seat ${seat}’s pick in round ${round} was lost or changed.`);
  }

  #changedReveals(history) {
    return [...this.#reveals]
      .map((text) => JSON.parse(text))
      .filter(([round, moves]) => !isDeepStrictEqual(history[round - 1]?.moves, moves))
      .map(([round]) => `Round ${round} was revealed with other moves than the history has.`);
  }
}

function sharedPart(view) {
  return view && { ...view, you: null, yourPick: null, code: null };
}

/** Judges every round afresh, without the rules package. */
function miscounts(history, { round, score, ties }) {
  const beats = (move, other) => move !== null && (other === null || BEATS[move] === other);
  const wins = (seat) => history.filter(({ moves }) => beats(moves[seat], moves[1 - seat]));
  const expected = {
    round: history.length + 1,
    score: [wins(0).length, wins(1).length],
    ties: history.filter(({ moves }) => moves[0] === moves[1]).length,
  };
  const problems = history.flatMap((entry, index) => {
    if (entry.round !== index + 1) return `Entry ${index + 1} is round ${entry.round}: miscounted.`;
    return entry.moves.includes(null) ? `Round ${entry.round} was lost on time.` : [];
  });
  if (!isDeepStrictEqual({ round, score, ties }, expected)) {
    problems.push(`The score is miscounted: the history gives ${JSON.stringify(expected)}.`);
  }
  return problems;
}
