import type { RuleSet } from '@moropinzee/rules';
import type { Past } from '../memory.ts';
import { payoffOf, positionsOf, type Payoff } from '../payoff.ts';
import { habitWitness, type Witness } from './clue.ts';
import { CROWD_HABITS, crowdWitness, type Crowd } from './crowd.ts';
import { echoWitness, REMEMBERED_ROUNDS } from './echo.ts';
import { HABITS } from './habit.ts';
import { readerOf, READING_NAMES } from './reading.ts';
import { RELATIONS, responsesAfter, roundAfter, type Responses, type Round } from './round.ts';
import { slotsOf, testify, type Slot, type Testimony } from './testimony.ts';
import type { Vector } from './vector.ts';
import { startVote, VOTE_RATE, VOTES, type Vote } from './vote.ts';

/** All that is known before a round. Only its signals outlast the next `observe`. */
export type Evidence = {
  readonly rounds: readonly Round[];
  readonly responses: Responses;
  readonly testimonies: readonly Testimony[];
  /** The readings of every testimony, in order. */
  readonly ballots: readonly Vector[];
  readonly votes: readonly Vote[];
  /** The signals of every testimony, in order, and then the leaning of each vote. */
  readonly signals: readonly Vector[];
};

/** Turns one game, round by round, into signals for the mixer. */
export type Casebook = {
  /** One for each signal, in order. */
  readonly slots: readonly Slot[];
  evidence(): Evidence;
  observe(yourMove: number, myMove: number): void;
};

export function openCasebook(ruleSet: RuleSet, crowd: Crowd, past: Past = []): Casebook {
  const payoff = payoffOf(ruleSet);
  const moves = positionsOf(ruleSet);
  const reader = readerOf(payoff, moves);
  const habits = HABITS.map((habit) =>
    habitWitness(habit, Math.max(moves.length, RELATIONS.length)),
  );
  remind(habits, past, payoff);
  const witnesses = [...habits, ...otherWitnesses(moves.length, crowd)];
  const clues = witnesses.flatMap((witness) => witness([]));
  const votes = VOTES.map((rules) => startVote(rules, clues.length * READING_NAMES.length));
  const rounds: Round[] = [];

  function gather(): Evidence {
    const responses = responsesAfter(payoff, moves, rounds.at(-1));
    const testimonies: Testimony[] = [];
    const ballots: Vector[] = [];
    const signals: Vector[] = [];
    for (const witness of witnesses) {
      for (const clue of witness(rounds)) {
        const testimony = testify(clue, reader, responses, rounds.length);
        testimonies.push(testimony);
        for (const reading of testimony.readings) ballots.push(reading);
        for (const signal of testimony.signals) signals.push(signal);
      }
    }
    for (const vote of votes) signals.push(vote.count(ballots));
    return { rounds, responses, testimonies, ballots, votes, signals };
  }

  let evidence = gather();
  return {
    slots: [
      ...clues.flatMap(slotsOf),
      ...VOTES.map(({ memory }) => ({ name: `vote, memory ${memory}`, learningRate: VOTE_RATE })),
    ],
    evidence: () => evidence,
    observe(yourMove, myMove) {
      rounds.push(roundAfter(payoff, rounds.at(-1), yourMove, myMove));
      if (rounds.length > REMEMBERED_ROUNDS) rounds.shift();
      for (const vote of votes) vote.score(evidence.ballots, yourMove);
      evidence = gather();
    },
  };
}

/** Counting is all that earlier games get. Forecasting each of their rounds would make a phone wait. */
function remind(witnesses: readonly Witness[], past: Past, payoff: Payoff): void {
  for (const game of past) {
    const rounds: Round[] = [];
    for (const witness of witnesses) witness(rounds);
    for (const [yourMove, myMove] of game) {
      rounds.push(roundAfter(payoff, rounds.at(-1), yourMove, myMove));
      for (const witness of witnesses) witness(rounds);
    }
  }
}

function otherWitnesses(moveCount: number, crowd: Crowd): Witness[] {
  return [
    echoWitness(['yourMove'], moveCount),
    echoWitness(['myMove'], moveCount),
    echoWitness(['yourMove', 'myMove'], moveCount),
    ...CROWD_HABITS.map((habit) => crowdWitness(habit, crowd)),
  ];
}
