import { moveAt } from '@moropinzee/rules';
import { payoffOf, positionsOf } from '../payoff.ts';
import { claimsOf, movesIn, type Scene } from './claims.ts';
import { describeReason, type HabitReason, type Reason } from './reason.ts';

/** What the Learner has to say of a pick. It gives the pick away, so it is for after the round. */
export type Talk = {
  /** One for each move that the person may have played, by its position. */
  readonly lines: readonly string[];
  /** The counts behind them, as `describeReason` words them. */
  readonly counts: string;
};

export type Choice = { readonly move: number; readonly reason: Reason };

/** Two lines of a small phone's speech bubble. */
const LONGEST_LINE = 64;

const ENDINGS = {
  right: { won: 'Got you.', didNotWin: 'So close.' },
  wrong: { won: 'A fluke!', didNotWin: 'Missed.' },
};

export function talkOf(scene: Scene, { move, reason }: Choice): Talk {
  const { ruleSet } = scene;
  const payoff = payoffOf(ruleSet);
  const { name } = moveAt(ruleSet, move);

  function lineAfter(yours: number): string {
    if (reason.kind === 'guess') return `${name} was a pure guess.`;
    if (reason.kind === 'outplayed') return `You read me too well, so ${name} was a pure guess.`;

    const won = payoff(move, yours) > 0;
    const right = reason.kind === 'hunch' ? won : foresaw(scene, reason, yours, won);
    const ending = ENDINGS[right ? 'right' : 'wrong'][won ? 'won' : 'didNotWin'];
    const claims = reason.kind === 'hunch' ? [`${name} was a hunch.`] : claimsOf(scene, reason);
    const lines = claims.map((claim) => `${claim} ${ending}`);
    return lines.find((line) => line.length <= LONGEST_LINE) ?? ending;
  }
  return { lines: positionsOf(ruleSet).map(lineAfter), counts: describeReason(ruleSet, reason) };
}

function foresaw(scene: Scene, reason: HabitReason, yours: number, won: boolean): boolean {
  const named = movesIn(scene, reason).includes(yours);
  if (reason.use === 'expected') return named;
  // The other uses name no move that would come, so only a win bears them out.
  return won && (reason.use === 'reacted-to' || !named);
}
