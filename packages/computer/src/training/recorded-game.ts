import { getRuleSet, moveByKey, type RuleSet } from '@moropinzee/rules';
import type { PlayedRound } from '../memory.ts';

/** A person's game against a program. */
export type RecordedGame = readonly PlayedRound[];

export const RECORDED_RULE_SET: RuleSet = getRuleSet('rps');

/** Reads one game a line, as `{"human":"RPS","opponent":"PPR"}`. Throws, naming a bad line. */
export function readGames(text: string): RecordedGame[] {
  return text.split('\n').flatMap((line, index) => {
    if (line.trim() === '') return [];
    try {
      return [gameOf(JSON.parse(line))];
    } catch (error) {
      const problem = error instanceof Error ? error.message : String(error);
      throw new Error(`Line ${index + 1}: ${problem}`, { cause: error });
    }
  });
}

function gameOf(json: unknown): RecordedGame {
  const { human, opponent }: Record<string, unknown> = typeof json === 'object' ? { ...json } : {};
  if (typeof human !== 'string' || typeof opponent !== 'string') {
    throw new Error('A game needs "human" and "opponent", each a string of moves.');
  }
  if (human.length !== opponent.length) throw new Error('The two sides differ in length.');
  return Array.from(human, (key, round) => [positionOf(key), positionOf(opponent.charAt(round))]);
}

function positionOf(key: string): number {
  const move = moveByKey(RECORDED_RULE_SET, key);
  if (!move) throw new Error(`"${key}" is not R, P or S.`);
  return RECORDED_RULE_SET.moves.indexOf(move);
}
