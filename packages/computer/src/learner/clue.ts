import { habitName, situationKey, type Habit } from './habit.ts';
import type { Round } from './round.ts';
import type { Vector } from './vector.ts';

/** What followed the present situation before. */
export type Clue = {
  /** The same in every round; the prior keeps its weights under it. */
  readonly name: string;
  readonly habit: Habit;
  /** What was counted: every earlier time, only the latest few, or other people's games. */
  readonly span: 'all' | 'latest' | 'crowd';
  /** Times seen, by response. A response that is missing has not been seen. */
  readonly counts: Vector;
};

/**
 * Follows one game. It is called before every round with the rounds so far, takes in the newest,
 * and gives its clues: the same ones each time, in the same order.
 */
export type Witness = (rounds: readonly Round[]) => Clue[];

/** People change their ways within a game, so the latest few times are counted apart. */
const RECENT_TIMES = 8;

type Followers = { readonly all: number[]; readonly latest: number[] };

/** Counts a habit three ways: the last time, the last few times, and every time, `past` games included. */
export function habitWitness(
  habit: Habit,
  responseCount: number,
  past: readonly Round[][],
): Witness {
  const name = habitName(habit);
  const names = { last: `${name}, last`, recent: `${name}, recent`, all: `${name}, all` };
  const none: Vector = Array.from({ length: responseCount }, () => 0);
  const bySituation = new Map<number, Followers>();
  let present: Followers | undefined;

  function followersOf(key: number): Followers {
    const followers = bySituation.get(key) ?? { all: [...none], latest: [] };
    bySituation.set(key, followers);
    return followers;
  }

  function countLatest(times: number): Vector {
    const counts = none.slice();
    const latest = present?.latest ?? [];
    for (let index = Math.max(0, latest.length - times); index < latest.length; index += 1) {
      addOne(counts, latest[index] ?? 0);
    }
    return counts;
  }

  function takeIn(rounds: readonly Round[]): void {
    const response = rounds.at(-1)?.[habit.target];
    if (present && response !== undefined) {
      addOne(present.all, response);
      if (present.latest.push(response) > RECENT_TIMES) present.latest.shift();
    }
    const key = situationKey(habit, rounds);
    present = key === undefined ? undefined : followersOf(key);
  }

  for (const game of past) {
    const rounds: Round[] = [];
    takeIn(rounds);
    for (const round of game) {
      rounds.push(round);
      takeIn(rounds);
    }
  }

  return (rounds) => {
    takeIn(rounds);
    return [
      { name: names.last, habit, span: 'latest', counts: countLatest(1) },
      { name: names.recent, habit, span: 'latest', counts: countLatest(RECENT_TIMES) },
      { name: names.all, habit, span: 'all', counts: present?.all ?? none },
    ];
  };
}

export function addOne(counts: number[], response: number): void {
  counts[response] = (counts[response] ?? 0) + 1;
}
