import type * as Learner from '@moropinzee/computer/learner';
import { randomPlayer, type Player } from '@moropinzee/computer/random';
import { moveAt, type RuleSet } from '@moropinzee/rules';
import { signal } from '@preact/signals';
import { random } from '../device/random.ts';
import { seal, type Sealed } from './commitment.ts';
import { positionsIn } from './sitting.ts';

/** A long game that is resumed is replayed this many rounds at a time, so the page never freezes. */
const REPLAY_SLICE = 100;

export const OPPONENTS = { random: 'Random', learner: 'Learner' } as const;
export type Opponent = keyof typeof OPPONENTS;

export function isOpponent(value: unknown): value is Opponent {
  return value === 'random' || value === 'learner';
}

/** Null until somebody chooses the Learner and its code has arrived. */
export const learnerCode = signal<typeof Learner | null>(null);

export async function fetchLearner(): Promise<void> {
  learnerCode.value ??= await import('@moropinzee/computer/learner');
}

/** Seals the next move. It is given finished rounds and nothing else. */
export type Sealer = (rounds: string) => Promise<Sealed>;

export function randomSealer(ruleSet: RuleSet): Sealer {
  return sealerFor(ruleSet, randomPlayer(ruleSet, random), () => null);
}

export function learnerSealer(ruleSet: RuleSet, code: typeof Learner): Sealer {
  const player = code.learner(ruleSet, random);
  return sealerFor(ruleSet, player, () => code.describeReason(ruleSet, player.reason()));
}

function sealerFor(ruleSet: RuleSet, player: Player, reason: () => string | null): Sealer {
  let seen = 0;
  return async (rounds) => {
    for (;;) {
      const slice = positionsIn(rounds, seen, seen + REPLAY_SLICE);
      for (const [human, computer] of slice) player.observe(computer, human);
      seen += slice.length;
      if (slice.length < REPLAY_SLICE) break;
      await new Promise((resolve) => setTimeout(resolve));
    }
    const { id } = moveAt(ruleSet, player.pick());
    return seal(id, reason());
  };
}
