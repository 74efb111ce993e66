import { addScaled, zeros, type Vector } from './vector.ts';

export type VoteRules = {
  /** The part of a voter's score that is left after a round. */
  readonly memory: number;
  /** What a ballot adds to its voter's score, for each unit that it gave the move played. */
  readonly reward: number;
};

/** From a few rounds' memory, for an opponent who keeps changing, to a few hundred. */
export const VOTES: readonly VoteRules[] = [
  { memory: 0.8, reward: 1.2 },
  { memory: 0.95, reward: 0.6 },
  { memory: 0.995, reward: 0.375 },
];

/** The mixer may come to trust a vote quickly, since a vote is already a summary. */
export const VOTE_RATE = 0.4;

/** Gives each voter a share that grows as it proves right, so one good clue in many stands out. */
export type Vote = {
  count(ballots: readonly Vector[]): Vector;
  /** A voter's part in the latest count, from 0 to 1. */
  shareOf(voter: number): number;
  score(ballots: readonly Vector[], played: number): void;
};

/** A voter this far behind the leader would have under 1/1000 of its share, and is left out. */
const HOPELESS_LAG = 7;

export function startVote({ memory, reward }: VoteRules, voters: number): Vote {
  const scores = new Float64Array(voters);
  const odds = new Float64Array(voters);
  let leadingScore = 0;
  let totalOdds = 0;

  return {
    count(ballots) {
      const leaning = zeros(ballots[0]?.length ?? 0);
      odds.fill(0);
      totalOdds = 0;
      for (let voter = 0; voter < voters; voter += 1) {
        const lag = leadingScore - (scores[voter] ?? 0);
        if (lag > HOPELESS_LAG) continue;
        const say = Math.exp(-lag);
        odds[voter] = say;
        totalOdds += say;
        addScaled(leaning, ballots[voter] ?? [], say);
      }
      return leaning.map((value) => value / totalOdds);
    },
    shareOf: (voter) => (odds[voter] ?? 0) / totalOdds,
    score(ballots, played) {
      let highest = -Infinity;
      for (let voter = 0; voter < voters; voter += 1) {
        const score = memory * (scores[voter] ?? 0) + reward * (ballots[voter]?.[played] ?? 0);
        scores[voter] = score;
        if (score > highest) highest = score;
      }
      leadingScore = highest;
    },
  };
}
