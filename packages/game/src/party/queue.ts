import type { Clock } from '../room/room.ts';
import { endBout, forfeit, loserOf, winnerOf, type Bout, type FinishedBout } from './bout.ts';

export type Streak = { readonly person: string; readonly wins: number };

/** Winner stays on. */
export type Queue = {
  readonly format: 'winner-stays';
  /** The holder, the challenger, then everyone else in their turn. */
  readonly order: readonly string[];
  /** Between the first two in the order. Null while there are not two. */
  readonly bout: Bout | null;
  readonly previous: FinishedBout | null;
  /** The holder's wins in a row. */
  readonly streak: number;
  /** Whoever reached it first keeps it. */
  readonly longest: Streak | null;
  readonly ended: boolean;
};

export function formQueue(order: readonly string[]): Queue {
  return {
    format: 'winner-stays',
    order,
    bout: null,
    previous: null,
    streak: 0,
    longest: null,
    ended: false,
  };
}

/** Sends a loser to the back, and starts the countdown for the next two. */
export function settleQueue(queue: Queue, countdown: Clock): Queue {
  const next = queue.bout?.state === 'over' ? rotate(queue, queue.bout) : queue;
  const [holder, challenger] = next.order;
  if (next.ended || next.bout || holder === undefined || challenger === undefined) return next;
  return { ...next, bout: { state: 'starting', players: [holder, challenger], countdown } };
}

function rotate(queue: Queue, bout: FinishedBout): Queue {
  const cleared = { ...queue, bout: null, previous: bout };
  const winner = winnerOf(bout);
  const loser = loserOf(bout);
  if (winner === null || loser === null) return cleared;

  const others = queue.order.filter((person) => person !== winner && person !== loser);
  // Someone who is not there would come round for ever, so they sit out until they ask to play.
  const returns = !bout.noShow && bout.endedBy !== 'walkover';
  const earned = bout.endedBy === 'coin-toss' ? 0 : 1;
  const streak = (winner === queue.order[0] ? queue.streak : 0) + earned;
  return {
    ...cleared,
    order: [winner, ...others, ...(returns ? [loser] : [])],
    streak,
    longest: streak > (queue.longest?.wins ?? 0) ? { person: winner, wins: streak } : queue.longest,
  };
}

export function enterQueue(queue: Queue, person: string): Queue {
  if (queue.ended || queue.order.includes(person)) return queue;
  return { ...queue, order: [...queue.order, person] };
}

export function withdrawFromQueue(queue: Queue, person: string): Queue {
  const { bout, order } = queue;
  const inBout = bout !== null && bout.players.includes(person);
  if (inBout && bout.state === 'playing') return { ...queue, bout: forfeit(bout, [person]) };
  return {
    ...queue,
    order: order.filter((other) => other !== person),
    bout: inBout ? null : bout,
    streak: person === order[0] ? 0 : queue.streak,
  };
}

export function endQueue(queue: Queue): Queue {
  const bout = queue.bout?.state === 'playing' ? endBout(queue.bout, null, 'voided') : null;
  return { ...queue, bout, ended: true };
}
