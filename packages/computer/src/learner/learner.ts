import { oneOf, type Random, type RuleSet } from '@moropinzee/rules';
import { payoffOf, positionsOf } from '../payoff.ts';
import type { Player } from '../player.ts';
import type { Reason } from './reason.ts';

export type Learner = Player & {
  /** What the latest `pick` relied on. It stays the same until the next one. */
  reason(): Reason;
};

export function learner(ruleSet: RuleSet, random: Random): Learner {
  const payoff = payoffOf(ruleSet);
  const moves = positionsOf(ruleSet);
  const followers = new Map<string, number[]>();
  let counts = moves.map(() => 0);
  let reason: Reason = { kind: 'guess' };

  return {
    pick() {
      const times = Math.max(...counts);
      const move = counts.indexOf(times);
      const outOf = counts.reduce((sum, count) => sum + count);
      reason = times < 2 ? { kind: 'guess' } : { kind: 'habit', move, times, outOf };
      return oneOf(times < 2 ? moves : moves.filter((reply) => payoff(reply, move) > 0), random);
    },
    observe(own, other) {
      counts[other] = (counts[other] ?? 0) + 1;
      counts = followers.get(`${own} ${other}`) ?? moves.map(() => 0);
      followers.set(`${own} ${other}`, counts);
    },
    reason: () => reason,
  };
}
