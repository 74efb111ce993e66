import type { RuleSet } from '@moropinzee/rules';

/** A finished round, as positions in the rule set. */
export type PlayedRound = readonly [human: number, computer: number];

/** A person's earlier games on one rule set, oldest first. */
export type Past = readonly (readonly PlayedRound[])[];

type Game = {
  readonly id: string;
  readonly rules: string;
  /** Two characters a round: the person's move and the computer's, by position, in base 36. */
  readonly rounds: string;
};

/**
 * A person's latest games, oldest first, as plain JSON. It holds moves and nothing worked out from
 * them, so that a later Learner can use it too. Changing this shape changes a stored format.
 */
export type Memory = { readonly games: readonly Game[] };

export const NO_MEMORY: Memory = { games: [] };

/** Of each rule set. */
const MOST_ROUNDS = 300;
/** In all. */
const MOST_GAMES = 30;
const LONGEST_ID = 32;

/** Replaces what was known of this game, so that it can be called after every round. */
export function remember(
  memory: Memory,
  ruleSet: RuleSet,
  game: string,
  rounds: readonly PlayedRound[],
): Memory {
  const id = game.slice(0, LONGEST_ID);
  const digits = rounds.flat().map((move) => move.toString(36));
  const latest = { id, rules: ruleSet.id, rounds: digits.join('') };
  const games = [...memory.games.filter((other) => other.id !== id), latest];

  let room = 2 * MOST_ROUNDS;
  const newestFirst = games.toReversed().map((each) => {
    if (each.rules !== ruleSet.id) return each;
    const kept = each.rounds.slice(Math.max(0, each.rounds.length - room));
    room -= kept.length;
    return { ...each, rounds: kept };
  });
  const played = newestFirst.filter((each) => each.rounds !== '');
  return { games: played.slice(0, MOST_GAMES).toReversed() };
}

/** Every game on these rules but `game` itself, whose rounds the Learner is about to observe. */
export function recall(memory: Memory, ruleSet: RuleSet, game: string): Past {
  return memory.games
    .filter(({ id, rules }) => rules === ruleSet.id && id !== game.slice(0, LONGEST_ID))
    .map(({ rounds }) => (rounds.match(/../g) ?? []).map(roundOf))
    .filter((rounds) => rounds.flat().every((move) => move < ruleSet.moves.length));
}

export function isMemory(value: unknown): value is Memory {
  const { games } = fieldsOf(value);
  return Array.isArray(games) && games.every(isGame);
}

function isGame(value: unknown): boolean {
  const { id, rules, rounds } = fieldsOf(value);
  const named = typeof id === 'string' && typeof rules === 'string';
  return named && typeof rounds === 'string' && /^([\da-z]{2})+$/.test(rounds);
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}

function roundOf(digits: string): PlayedRound {
  return [parseInt(digits.charAt(0), 36), parseInt(digits.charAt(1), 36)];
}
