import type { Player } from '@moropinzee/computer';
import { moveAt, moveIndex, type Move, type RuleSet } from '@moropinzee/rules';

/** Plays one round against the person's move, and gives its own. */
export type Opponent = (against: Move) => Move;

export function opponentFrom(player: Player, ruleSet: RuleSet): Opponent {
  return (against) => {
    // It picks first, and is only then told the other move.
    const own = player.pick();
    player.observe(own, moveIndex(ruleSet, against.id));
    return moveAt(ruleSet, own);
  };
}
