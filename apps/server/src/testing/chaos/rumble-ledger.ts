import { isDeepStrictEqual } from 'node:util';
import { ANY_MOVE, BEATS, MOVES } from './ledger.ts';

/** What the people in one rumble did and saw, kept apart from the server's account. */
export class RumbleLedger {
  #size;
  /** By edition and round, and then by person: the moves sent, and those acknowledged. */
  #sent = new Map();
  #acknowledged = new Map();
  #reveals = new Set<string>();
  #leaks = new Set<string>();

  constructor(size) {
    this.#size = size;
  }

  sent(person, pick) {
    this.#roundIn(this.#sent, pick)[person].add(pick.move);
  }

  acknowledged(person, pick) {
    this.#roundIn(this.#acknowledged, pick)[person].add(pick.move);
  }

  /** `person` is null for someone who does not play. */
  saw(person, { edition, rumble, ...party }) {
    if (!rumble) return;
    const { last, yourPick, ...rest } = rumble;
    const sent = (round) => this.#roundIn(this.#sent, { edition, round });
    const early = last && sent(last.round).some((moves) => moves.size === 0);
    const notOwn = yourPick !== null && !sent(rumble.round)[person]?.has(yourPick);
    if (early || notOwn || ANY_MOVE.test(JSON.stringify([party, rest]))) {
      this.#leaks.add(`A pick was seen early in ${nameOf({ edition, round: rumble.round })}.`);
    }
    if (last && person !== null)
      this.#reveals.add(JSON.stringify([person, edition, rumble.points, last]));
  }

  /** Given each person's view as it is stored. */
  problems(stored) {
    for (const [person, view] of stored.entries()) this.saw(person, view);
    const [{ edition, rumble }] = stored;
    const open = { edition, round: rumble?.round };
    const lost = this.#roundIn(this.#acknowledged, open).some(
      (moves, person) => moves.size > 0 && !moves.has(stored[person].rumble.yourPick),
    );
    const changed = [...this.#acknowledged].filter(([, people]) =>
      people.some(({ size }) => size > 1),
    );
    return [
      ...[...changed.map(([name]) => name), ...(lost ? [nameOf(open)] : [])].map(
        (name) => `A pick in ${name} was lost or changed.`,
      ),
      ...new Set([...this.#reveals].flatMap((text) => this.#miscount(...JSON.parse(text)))),
      ...this.#leaks,
    ];
  }

  /** Scores each round afresh from the acknowledged picks, without the rules package. */
  #miscount(person, edition, points, { round, counts, yourMove }) {
    const movesIn = (number) =>
      this.#roundIn(this.#acknowledged, { edition, round: number }).map(([move]) => move);
    const scores = Array.from({ length: round }, (_, index) => movesIn(index + 1)).map(
      (moves) => moves.filter((other) => other === BEATS[moves[person]]).length,
    );
    const moves = movesIn(round);
    const expected = {
      points: scores.reduce((sum, score) => sum + score),
      counts: Object.fromEntries(
        MOVES.map((move) => [move, moves.filter((each) => each === move).length]),
      ),
      yourMove: moves[person],
    };
    if (isDeepStrictEqual({ points, counts, yourMove }, expected)) return [];
    return `The reveal of ${nameOf({ edition, round })} is miscounted.`;
  }

  #roundIn(rounds, which) {
    const name = nameOf(which);
    if (!rounds.has(name))
      rounds.set(
        name,
        Array.from({ length: this.#size }, () => new Set()),
      );
    return rounds.get(name);
  }
}

function nameOf({ edition, round }) {
  return `round ${round} of edition ${edition}`;
}
