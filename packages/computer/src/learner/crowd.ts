import type { Witness } from './clue.ts';
import { habit, habitName, situationKey, type Habit } from './habit.ts';
import type { Vector } from './vector.ts';

/** How other people opened their games: counts by habit name, situation key and response. */
export type Crowd = Readonly<Record<string, Readonly<Record<number, Vector>>>>;

/** These use relations only, so what people did with three moves carries over to five. */
export const CROWD_HABITS: readonly Habit[] = [
  habit('yourStep', ['outcome']),
  habit('yourStep', ['yourStep']),
  habit('yourStep', ['yourStep'], 2),
];

/** The rounds at the start of a game in which the crowd was counted. */
export const OPENING_ROUNDS = 20;

export function crowdWitness(crowdHabit: Habit, crowd: Crowd): Witness {
  const name = `${habitName(crowdHabit)}, crowd`;
  const bySituation = crowd[habitName(crowdHabit)] ?? {};
  return (rounds) => {
    const key = situationKey(crowdHabit, rounds);
    const counts = key === undefined ? [] : (bySituation[key] ?? []);
    return [{ name, habit: crowdHabit, span: 'crowd', counts }];
  };
}
