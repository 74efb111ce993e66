import type { Evidence } from './evidence.ts';
import { situationOf } from './habit.ts';
import type { HabitReason, Reason } from './reason.ts';
import { isMine } from './round.ts';
import type { Testimony } from './testimony.ts';
import { dot, sum, type Vector } from './vector.ts';

/** A clue is named only if it pushed at least this part as hard as the strongest. */
const LEAST_PART_OF_STRONGEST = 0.5;

/** Fewer sightings than this make a poor story. */
const TELLING_COUNT = 3;

/** Names a clue that drove a reply. `payoffs` is what the reply earns against each move. */
export function explain(evidence: Evidence, weights: Vector, payoffs: Vector): Reason {
  const pushes = pushesOf(evidence, weights, payoffs);
  const strongest = Math.max(...pushes.map(({ push }) => push));
  const reasons = pushes
    .filter(({ push }) => push > 0 && push >= LEAST_PART_OF_STRONGEST * strongest)
    .toSorted((first, second) => second.push - first.push)
    .flatMap(({ testimony }) => reasonFrom(testimony, evidence, payoffs) ?? []);
  const aboutYou = reasons.filter(({ use }) => use === 'expected' || use === 'ruled-out');
  const telling = aboutYou.filter(({ outOf }) => outOf >= TELLING_COUNT);
  const yourOwn = telling.find(({ span }) => span !== 'crowd');
  return yourOwn ?? telling[0] ?? aboutYou[0] ?? reasons[0] ?? { kind: 'hunch' };
}

/**
 * How far each clue raised the log-odds of the moves that the reply beats, over those that beat
 * it. The forecast is a weighted sum, so this is exact, the clue's part in the votes included.
 */
export function pushesOf(
  { testimonies, votes }: Evidence,
  weights: Vector,
  payoffs: Vector,
): { testimony: Testimony; push: number }[] {
  const voteWeights = weights.slice(-votes.length);
  let slot = 0;
  let voter = 0;
  return testimonies.map((testimony) => {
    let push = 0;
    for (const signal of testimony.signals) {
      push += (weights[slot] ?? 0) * dot(signal, payoffs);
      slot += 1;
    }
    for (const ballot of testimony.readings) {
      const earned = dot(ballot, payoffs);
      for (let index = 0; index < votes.length; index += 1) {
        push += (voteWeights[index] ?? 0) * (votes[index]?.shareOf(voter) ?? 0) * earned;
      }
      voter += 1;
    }
    return { testimony, push };
  });
}

/** Undefined when no single count of the clue's tells how it bore on the reply. */
function reasonFrom(
  { clue, leaning }: Testimony,
  { rounds, responses }: Evidence,
  payoffs: Vector,
): HabitReason | undefined {
  const { habit, span, counts } = clue;
  const responseOf = responses[habit.target];
  const outOf = sum(counts);

  function reason(use: HabitReason['use'], move: number): HabitReason {
    const response = responseOf[move] ?? 0;
    const situation = situationOf(habit, rounds);
    const times = counts[response] ?? 0;
    return { kind: 'habit', use, habit, situation, response, span, times, outOf };
  }

  /** What the reply earns, in all, against the moves that count as the same response. */
  function earnings(move: number): number {
    return sum(payoffs.filter((_, other) => responseOf[other] === responseOf[move]));
  }

  const likeliest = leaning.indexOf(Math.max(...leaning));
  const rarest = leaning.indexOf(Math.min(...leaning));
  if (isMine(habit.target)) return reason('reacted-to', likeliest);
  if (earnings(likeliest) > 0) return reason('expected', likeliest);
  if (span === 'crowd') return undefined;
  if (dot(leaning, payoffs) <= 0) return reason('second-guessed', likeliest);
  return earnings(rarest) < 0 && outOf >= TELLING_COUNT ? reason('ruled-out', rarest) : undefined;
}
