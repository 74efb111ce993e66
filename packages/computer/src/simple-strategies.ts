import { oneOf, type RuleSet } from '@moropinzee/rules';
import { payoffOf, positionsOf } from './payoff.ts';
import { randomPlayer, type Strategy } from './player.ts';

export type NamedStrategy = {
  /** Lower case, as it is typed. */
  readonly name: string;
  /** One line for a help text or a menu, without a full stop. */
  readonly description: string;
  readonly strategy: Strategy;
};

/** Plays these moves in order, over and over. */
export function scripted(moves: readonly number[]): Strategy {
  if (moves.length === 0) throw new RangeError('A script needs a move.');
  return () => {
    let next = 0;
    return {
      pick: () => moves[next] ?? 0,
      observe() {
        next = (next + 1) % moves.length;
      },
    };
  };
}

const cycle: Strategy = (ruleSet) => {
  let next = 0;
  return {
    pick: () => next,
    observe(own) {
      next = (own + 1) % ruleSet.moves.length;
    },
  };
};

const copy: Strategy = (ruleSet, random) => {
  let seen: number | undefined;
  return {
    pick: () => seen ?? random(ruleSet.moves.length),
    observe(_, other) {
      seen = other;
    },
  };
};

const beatLast: Strategy = (ruleSet, random) => {
  const payoff = payoffOf(ruleSet);
  const moves = positionsOf(ruleSet);
  const answers = moves.map((seen) => moves.filter((move) => payoff(move, seen) > 0));
  let choices = moves;
  return {
    pick: () => oneOf(choices, random),
    observe(_, other) {
      choices = answers[other] ?? moves;
    },
  };
};

/** How a menu lists the Learner, without loading it. */
export const LEARNER_LISTING: Omit<NamedStrategy, 'strategy'> = {
  name: 'learner',
  description: "Learns the opponent's habits and plays against them",
};

/** Every strategy but the Learner, in the order of a menu. */
export function simpleStrategiesFor(ruleSet: RuleSet): NamedStrategy[] {
  return [
    { name: 'random', description: 'Gives every move the same chance', strategy: randomPlayer },
    ...ruleSet.moves.map((move, position) => ({
      name: move.id,
      description: `Always plays ${move.name}`,
      strategy: scripted([position]),
    })),
    { name: 'cycle', description: 'Plays the moves in order, over and over', strategy: cycle },
    { name: 'copy', description: "Plays the opponent's last move", strategy: copy },
    {
      name: 'beat-last',
      description: "Plays a move that beats the opponent's last",
      strategy: beatLast,
    },
  ];
}
