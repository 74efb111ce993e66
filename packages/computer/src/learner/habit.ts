import type { Round, Target, Trait } from './round.ts';

/** A question about a game: after `depth` rounds alike in `cue`, what has `target` been? */
export type Habit = {
  readonly target: Target;
  readonly cue: readonly Trait[];
  readonly depth: number;
};

/** The values of a habit's cue in each of its rounds, oldest first. */
export type Situation = readonly (readonly number[])[];

export function habit(target: Target, cue: readonly Trait[] = [], depth = 1): Habit {
  return { target, cue, depth: cue.length === 0 ? 0 : depth };
}

function upTo(depth: number, target: Target, cue: readonly Trait[]): Habit[] {
  return Array.from({ length: depth }, (_, index) => habit(target, cue, index + 1));
}

/** The Learner counts its own habits too, since they are what an attentive opponent plays on. */
export const HABITS: readonly Habit[] = [
  habit('yourMove'),
  ...upTo(4, 'yourMove', ['yourMove']),
  ...upTo(2, 'yourMove', ['myMove']),
  ...upTo(2, 'yourMove', ['yourMove', 'myMove']),
  habit('yourStep'),
  ...upTo(2, 'yourStep', ['outcome']),
  ...upTo(2, 'yourStep', ['yourStep']),
  ...upTo(2, 'yourStep', ['yourStep', 'outcome']),
  habit('yourAnswer'),
  habit('myMove'),
  ...upTo(3, 'myMove', ['myMove']),
  ...upTo(2, 'myMove', ['yourMove']),
  ...upTo(2, 'myMove', ['yourMove', 'myMove']),
  habit('myStep'),
  habit('myStep', ['outcome']),
  habit('myStep', ['myStep']),
  habit('myAnswer'),
];

/** "yourStep after outcome x2": how the prior refers to a habit. */
export function habitName({ target, cue, depth }: Habit): string {
  return depth === 0 ? target : `${target} after ${cue.join('+')} x${depth}`;
}

/** Room for the moves of any rule set, while the deepest key stays a small whole number. */
const KEY_BASE = 128;

/** A number for the situation that these rounds end in; undefined if they are too few to have one. */
export function situationKey({ cue, depth }: Habit, rounds: readonly Round[]): number | undefined {
  let key = 0;
  for (let index = rounds.length - depth; index < rounds.length; index += 1) {
    for (const trait of cue) {
      const value = rounds[index]?.[trait];
      if (value === undefined) return undefined;
      key = key * KEY_BASE + value;
    }
  }
  return key;
}

export function situationOf({ cue, depth }: Habit, rounds: readonly Round[]): Situation {
  return rounds.slice(rounds.length - depth).map((round) => cue.map((trait) => round[trait] ?? 0));
}
