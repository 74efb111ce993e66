import type { Random, RuleSet } from '@moropinzee/rules';

/** A program's side of one game. Moves are positions in the rule set, from 0. */
export type Player = {
  /** Its move for the coming round. */
  pick(): number;
  /** Tells it a finished round. It need not have picked `own`, so a saved game can be replayed. */
  observe(own: number, other: number): void;
};

export type Strategy = (ruleSet: RuleSet, random: Random) => Player;

/** Exactly uniform, whatever it has seen. */
export const randomPlayer: Strategy = (ruleSet, random) => ({
  pick: () => random(ruleSet.moves.length),
  observe: () => {},
});
