import type { Clue } from './clue.ts';
import { READING_NAMES, type Reader, type Readings } from './reading.ts';
import { isMine, type Responses } from './round.ts';
import { sum, zeros, type Vector } from './vector.ts';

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
/** The crowd's leanings are slight, so its weights need longer steps. */
const CROWD_RATE = 0.5;

export function testify(
  clue: Clue,
  reader: Reader,
  responses: Responses,
  roundsPlayed: number,
): Testimony {
  const leaning = leaningOf(clue, responses[clue.habit.target], roundsPlayed);
  const readings = reader.readings(leaning);
  // A program that counts the Learner's moves acts on the favourite, however slight its lead.
  const [plain, beating, beaten] = readings;
  const signals = isMine(clue.habit.target)
    ? [reader.beating(leaning), plain, beating, beaten]
    : [leaning];
  return { clue, leaning, readings, signals };
}

/** One for each signal of the clue's testimony, in order. */
export function slotsOf({ name, habit, span }: Clue): Slot[] {
  const readingNames = isMine(habit.target) ? READING_NAMES : [];
  return [
    { name, learningRate: span === 'crowd' ? CROWD_RATE : LEANING_RATE },
    ...readingNames.map((reading) => ({ name: `${name}, ${reading}`, learningRate: READING_RATE })),
  ];
}

function leaningOf({ counts, span }: Clue, responses: Vector, roundsPlayed: number): Vector {
  const moveCount = responses.length;
  const leaning = zeros(moveCount);
  for (let move = 0; move < moveCount; move += 1) {
    const response = responses[move] ?? 0;
    const times = counts[response] ?? 0;
    if (times === 0) continue;
    // With five moves, two share a relation and so share its count. The crowd had only three.
    const sharers = span === 'crowd' ? 1 : sharersOf(responses, response);
    leaning[move] = Math.log(1 + (times * moveCount) / (sharers * DOUBT));
  }
  const mean = sum(leaning) / moveCount;
  const strength = span === 'crowd' ? CROWD_HALVED_AFTER / (CROWD_HALVED_AFTER + roundsPlayed) : 1;
  for (let move = 0; move < moveCount; move += 1) {
    leaning[move] = strength * ((leaning[move] ?? 0) - mean);
  }
  return leaning;
}

function sharersOf(responses: Vector, response: number): number {
  let times = 0;
  for (const other of responses) if (other === response) times += 1;
  return times;
}
