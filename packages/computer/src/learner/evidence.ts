import type { RuleSet } from '@moropinzee/rules';
import type { Past } from '../memory.ts';
import { payoffOf, positionsOf, type Payoff } from '../payoff.ts';
import { habitWitness, type Witness } from './clue.ts';
import { CROWD_HABITS, crowdWitness, type Crowd } from './crowd.ts';
import { echoWitness, REMEMBERED_ROUNDS } from './echo.ts';
import { HABITS } from './habit.ts';
import { readerOf, READING_NAMES } from './reading.ts';
import {
  isMine,
  RELATIONS,
  responsesAfter,
  roundAfter,
  type Responses,
  type Round,
} from './round.ts';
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
  const witnesses = callWitnesses(moves.length, crowd, roundsOf(past, payoff));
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

function roundsOf(past: Past, payoff: Payoff): Round[][] {
  return past.map((game) => {
    const rounds: Round[] = [];
    for (const [yours, mine] of game) rounds.push(roundAfter(payoff, rounds.at(-1), yours, mine));
    return rounds;
  });
}

function callWitnesses(moveCount: number, crowd: Crowd, past: readonly Round[][]): Witness[] {
  const responseCount = Math.max(moveCount, RELATIONS.length);
  return [
    // A person reacts to how the Learner plays now, and not to how it played in another game.
    ...HABITS.map((habit) => habitWitness(habit, responseCount, isMine(habit.target) ? [] : past)),
    echoWitness(['yourMove'], moveCount),
    echoWitness(['myMove'], moveCount),
    echoWitness(['yourMove', 'myMove'], moveCount),
    ...CROWD_HABITS.map((habit) => crowdWitness(habit, crowd)),
  ];
}
