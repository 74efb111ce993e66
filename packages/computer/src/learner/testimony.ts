import type { Clue } from './clue.ts';
import { READING_NAMES, type Reader, type Readings } from './reading.ts';
import { isMine, type Responses } from './round.ts';
import { sum, type Vector } from './vector.ts';

/** What a clue says of the opponent's next move. */
export type Testimony = {
  readonly clue: Clue;
  /** The log-odds that its counts give to each move, centred on 0. */
  readonly leaning: Vector;
  /** Its ballots in the votes. */
  readonly readings: Readings;
  /** What it hands to the mixer directly. */
  readonly signals: readonly Vector[];
};

/** The mixer's place for one signal. */
export type Slot = { readonly name: string; readonly learningRate: number };

/** Imagined sightings, spread over the moves, that keep a few real ones from seeming certain. */
const DOUBT = 6;

/** The crowd counts half after this many rounds, as the opponent's own record takes over. */
const CROWD_HALVED_AFTER = 12;

const LEANING_RATE = 0.05;
const READING_RATE = 0.025;

export function testify(
  clue: Clue,
  reader: Reader,
  responses: Responses,
  roundsPlayed: number,
): Testimony {
  const leaning = leaningOf(clue, responses[clue.habit.target], roundsPlayed);
  const readings = reader.readings(leaning);
  // A program that counts the Learner's moves acts on the favourite, however slight its lead.
  const signals = isMine(clue.habit.target) ? [reader.beating(leaning), ...readings] : [leaning];
  return { clue, leaning, readings, signals };
}

/** One for each signal of the clue's testimony, in order. */
export function slotsOf({ name, habit }: Clue): Slot[] {
  const readingNames = isMine(habit.target) ? READING_NAMES : [];
  return [
    { name, learningRate: LEANING_RATE },
    ...readingNames.map((reading) => ({ name: `${name}, ${reading}`, learningRate: READING_RATE })),
  ];
}

function leaningOf({ counts, span }: Clue, responses: Vector, roundsPlayed: number): Vector {
  const logOdds = responses.map((response) => {
    // With five moves, two share a relation and so share its count. The crowd had only three.
    const sharers = span === 'crowd' ? 1 : sharersOf(responses, response);
    return Math.log(DOUBT / responses.length + (counts[response] ?? 0) / sharers);
  });
  const mean = sum(logOdds) / logOdds.length;
  const strength = span === 'crowd' ? CROWD_HALVED_AFTER / (CROWD_HALVED_AFTER + roundsPlayed) : 1;
  return logOdds.map((value) => strength * (value - mean));
}

function sharersOf(responses: Vector, response: number): number {
  let times = 0;
  for (const other of responses) if (other === response) times += 1;
  return times;
}
