import { addScaled, softmax, type Vector } from './vector.ts';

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

export type VoteResult = {
  readonly leaning: Vector;
  /** Each ballot's part in it. */
  readonly shares: Vector;
};

/** Gives each voter a share that grows as it proves right, so one good clue in many stands out. */
export type Vote = {
  count(ballots: readonly Vector[]): VoteResult;
  score(ballots: readonly Vector[], played: number): void;
};

/** Most voters soon have no share to speak of, and adding them up would be most of the work. */
const NEGLIGIBLE_SHARE = 1e-4;

export function startVote({ memory, reward }: VoteRules): Vote {
  const scores: number[] = [];
  return {
    count(ballots) {
      while (scores.length < ballots.length) scores.push(0);
      const shares = softmax(scores);
      const leaning = (ballots[0] ?? []).map(() => 0);
      ballots.forEach((ballot, voter) => {
        const share = shares[voter] ?? 0;
        if (share > NEGLIGIBLE_SHARE) addScaled(leaning, ballot, share);
      });
      return { leaning, shares };
    },
    score(ballots, played) {
      ballots.forEach((ballot, voter) => {
        scores[voter] = memory * (scores[voter] ?? 0) + reward * (ballot[played] ?? 0);
      });
    },
  };
}
