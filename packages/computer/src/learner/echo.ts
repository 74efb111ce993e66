import { addOne, type Clue, type Witness } from './clue.ts';
import { habit, situationKey } from './habit.ts';
import type { Round, Trait } from './round.ts';

/** How far back an echo is looked for. It bounds both the memory and the time of a round. */
export const REMEMBERED_ROUNDS = 1000;

const LONGEST_ECHO = 20;

/**
 * Finds the longest run of earlier rounds that the latest rounds repeat, and tells what each side
 * played after it. This reaches patterns too long to count.
 */
export function echoWitness(cue: readonly Trait[], moveCount: number): Witness {
  const echoName = `echo of ${cue.join('+')}`;
  const names = { yourMove: `yourMove after ${echoName}`, myMove: `myMove after ${echoName}` };
  const oneRound = habit('yourMove', cue);
  const none = Array.from({ length: moveCount }, () => 0);
  // Newest first, so that a round's position is its distance from the newest.
  const keys = new Int32Array(REMEMBERED_ROUNDS);
  // At each distance, how many of the latest rounds match the rounds that far before them.
  const matched = new Uint8Array(REMEMBERED_ROUNDS);

  function longestEcho(roundCount: number): { distance: number; length: number } {
    const newest = keys[0];
    let longest = { distance: 0, length: 0 };
    for (let distance = 1; distance < roundCount; distance += 1) {
      // Multiplied in, since a branch here is unpredictable and costs more than all the rest.
      const alike = Number(keys[distance] === newest);
      const length = alike * Math.min(LONGEST_ECHO, (matched[distance] ?? 0) + 1);
      matched[distance] = length;
      if (length > longest.length) longest = { distance, length };
    }
    return longest;
  }

  function clue(target: 'yourMove' | 'myMove', length: number, next: Round | undefined): Clue {
    const counts = none.slice();
    if (next) addOne(counts, next[target]);
    return {
      name: names[target],
      habit: habit(target, cue, length),
      span: 'latest',
      counts,
    };
  }

  return (rounds) => {
    keys.copyWithin(1, 0);
    keys[0] = situationKey(oneRound, rounds) ?? 0;
    const { distance, length } = longestEcho(rounds.length);
    const next = length > 0 ? rounds.at(-distance) : undefined;
    return [clue('yourMove', length, next), clue('myMove', length, next)];
  };
}
