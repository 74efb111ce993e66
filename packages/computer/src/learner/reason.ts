import type { RuleSet } from '@moropinzee/rules';
import type { Clue } from './clue.ts';
import type { Habit, Situation } from './habit.ts';
import { sentence, sequel, setting, timesIn } from './wording.ts';

/** In `situation`, the habit's target was `response` `times` in `outOf`, before this round. */
export type HabitReason = {
  readonly kind: 'habit';
  /** What the Learner made of that count. */
  readonly use: 'expected' | 'ruled-out' | 'second-guessed' | 'reacted-to';
  readonly habit: Habit;
  readonly situation: Situation;
  readonly response: number;
  readonly span: Clue['span'];
  readonly times: number;
  readonly outOf: number;
};

/** What a pick relied on. Plain data: store it as JSON, and word it with `describeReason`. */
export type Reason =
  | HabitReason
  /** A random pick, for want of an edge. */
  | { readonly kind: 'guess' }
  /** A random pick, because the forecasts have been losing. */
  | { readonly kind: 'outplayed' }
  /** A best reply that no single count accounts for. */
  | { readonly kind: 'hunch' };

/** The reason as a sentence to the Learner's opponent, for after the round. */
export function describeReason(ruleSet: RuleSet, reason: Reason): string {
  switch (reason.kind) {
    case 'guess':
      return 'I was guessing.';
    case 'outplayed':
      return 'You have been outplaying me, so I was guessing.';
    case 'hunch':
      return 'I went on several small hints, and no one habit stood out.';
    case 'habit':
      return sentence(describeHabit(ruleSet, reason));
  }
}

function describeHabit(ruleSet: RuleSet, reason: HabitReason): string {
  const when = setting(ruleSet, reason.habit, reason.situation);
  const did = sequel(ruleSet, reason.habit, reason.situation, reason.response);
  if (reason.span === 'crowd') {
    const percent = Math.round((100 * reason.times) / reason.outOf);
    const theirs = `${when}you ${did}`.replaceAll('your', 'their').replaceAll('you', 'they');
    return `I went by other people's Rock-Paper-Scissors: ${theirs} ${percent}% of the time`;
  }

  const counted = `${did} ${howOften(reason)}`;
  switch (reason.use) {
    case 'expected':
      return `${when}you ${counted}`;
    case 'ruled-out':
      return `${when}you ${counted}, so I did not expect that`;
    case 'second-guessed':
      return `${when}you ${counted}, and I expected a change`;
    case 'reacted-to':
      return `I expected you to react to my own play: ${when}I ${counted}`;
  }
}

function howOften({ span, times, outOf }: HabitReason): string {
  if (outOf === 1) return 'the time before';
  if (span === 'latest' && times === outOf) return `each of the last ${outOf} times`;
  return span === 'all' ? timesIn(times, outOf) : `${times} of the last ${outOf} times`;
}
