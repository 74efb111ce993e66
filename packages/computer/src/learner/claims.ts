import { moveAt, type RuleSet } from '@moropinzee/rules';
import { positionsOf } from '../payoff.ts';
import type { HabitReason } from './reason.ts';
import { RELATIONS, type Responses, type Round } from './round.ts';
import { sentence } from './wording.ts';

/** The game as it stood at a pick. */
export type Scene = {
  readonly ruleSet: RuleSet;
  /** The latest few, which are enough to go twice round the longest loop. */
  readonly rounds: readonly Round[];
  readonly responses: Responses;
  /** How many rounds this game has had. */
  readonly played: number;
};

export const LONGEST_LOOP = 5;

/** After these it would be tiresome to go on saying that it remembers. */
const GREETING_ROUNDS = 3;

const RESULTS = ['a loss', 'a tie', 'a win'];
/** Up is to a move that beats the last. */
const STEPS = ['step down', 'stay put', 'step up'];
const ANSWERS = ['lose to', 'copy', 'beat'];

/** The moves that a reason's count is about, in the round that it was given for. */
export function movesIn({ ruleSet, responses }: Scene, { habit, response }: HabitReason): number[] {
  return positionsOf(ruleSet).filter((move) => responses[habit.target][move] === response);
}

/** Ways to put a reason, each naming moves. They go from the fullest to the shortest. */
export function claimsOf(scene: Scene, reason: HabitReason): string[] {
  const moves = names(scene, movesIn(scene, reason)).join(' or ');
  const when = occasionOf(scene, reason);
  const inSetting = (clause: string): string[] =>
    when ? [`${when}, ${clause}`, clause] : [clause];

  function clauses(): string[] {
    switch (reason.use) {
      case 'expected':
        return [...habitClauses(scene, reason, when, moves), ...inSetting(`I expected ${moves}`)];
      case 'ruled-out':
        return inSetting(`I ruled out ${moves}`);
      case 'second-guessed':
        return inSetting(`${moves} looked too obvious`);
      case 'reacted-to':
        return [`I looked set for ${moves}, and bet you knew`];
    }
  }
  // More sightings than this game has had rounds can only have come from earlier games.
  const recalled = reason.span !== 'crowd' && reason.outOf > scene.played;
  const greets = recalled && scene.played < GREETING_ROUNDS;
  const ways = greets ? clauses().flatMap((one) => [`I remember you: ${one}`, one]) : clauses();
  return ways.map(sentence);
}

/** The habit that led to expecting `moves`, if it has been seen often enough to be called one. */
function habitClauses(scene: Scene, reason: HabitReason, when: string, moves: string): string[] {
  const { habit, response, span, times } = reason;
  const loop = loopOf(scene, reason);
  const looping = loop ? [`${names(scene, loop).join(', ')}, again and again`] : [];
  if (times < 2 || (habit.depth > 0 && !when)) return looping;

  const like = `${when && `${when}, `}${span === 'crowd' ? 'people' : 'you'} like`;
  if (habit.target === 'yourMove') return [...looping, `${like} ${moves}`];
  if (habit.target === 'yourAnswer')
    return [`${like} to ${ANSWERS[response]} my last move: ${moves}`];
  if (RELATIONS[response] === 'same')
    return [...looping, `${like} to ${STEPS[response]}: ${moves}`];
  if (habit.cue.includes('yourStep')) return looping;
  const [last] = names(scene, yourMoves(scene, 1));
  return [...looping, `${like} to ${STEPS[response]}: ${last} to ${moves}`];
}

/** "after Rock, Paper" or "after a loss". Empty if there is no cue, or no short way to say it. */
function occasionOf(scene: Scene, { habit: { cue, depth } }: HabitReason): string {
  const rounds = scene.rounds.slice(-depth);
  if (depth === 0 || depth > LONGEST_LOOP) return '';

  const spelt = (moves: number[]): string => names(scene, moves).join(', ');
  const mine = `my ${spelt(rounds.map(({ myMove }) => myMove))}`;
  if (cue.includes('yourStep')) return `after ${spelt(yourMoves(scene, depth + 1))}`;
  if (cue.includes('outcome')) {
    return `after ${rounds.map(({ outcome }) => RESULTS[outcome]).join(' and ')}`;
  }
  if (!cue.includes('yourMove')) return `after ${mine}`;
  const yours = spelt(yourMoves(scene, depth));
  return cue.includes('myMove') ? `after your ${yours} and ${mine}` : `after ${yours}`;
}

/** A run that the person has just been round twice, if the count was of that and expects more. */
function loopOf(scene: Scene, reason: HabitReason): number[] | undefined {
  const { habit } = reason;
  const ofOwnRun =
    habit.depth === 0 ? habit.target !== 'yourAnswer' : habit.cue.includes(habit.target);
  if (!ofOwnRun || reason.span === 'crowd') return undefined;

  const expected = movesIn(scene, reason);
  const longest = habit.target === 'yourMove' && habit.depth === 0 ? 1 : LONGEST_LOOP;
  for (let length = 1; length <= longest; length += 1) {
    // Twice is no loop for a single move.
    const span = Math.max(3, 2 * length);
    const run = yourMoves(scene, span);
    const looped = run.length === span && run.every((move, at) => move === run[at % length]);
    if (looped && expected.includes(run[0] ?? -1)) return run.slice(0, length);
  }
  return undefined;
}

function yourMoves({ rounds }: Scene, latest: number): number[] {
  return rounds.slice(-latest).map(({ yourMove }) => yourMove);
}

function names({ ruleSet }: Scene, moves: readonly number[]): string[] {
  return moves.map((move) => moveAt(ruleSet, move).name);
}
