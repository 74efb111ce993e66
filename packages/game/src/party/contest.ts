import type { Random } from '@moropinzee/rules';
import type { Clock } from '../room/room.ts';
import type { Bout } from './bout.ts';
import {
  drawKnockout,
  knockoutChampion,
  settleKnockout,
  withdrawFromKnockout,
  type Knockout,
} from './knockout.ts';
import { formQueue, settleQueue, withdrawFromQueue, type Queue } from './queue.ts';

export const PARTY_FORMATS = ['knockout', 'winner-stays'] as const;
export type PartyFormat = (typeof PARTY_FORMATS)[number];

/** Who plays whom in one edition of a party. Outside this file the formats look alike. */
export type Contest = Knockout | Queue;

export function openContest(
  format: PartyFormat,
  entrants: readonly string[],
  random: Random,
): Contest {
  return format === 'knockout' ? drawKnockout(entrants, random) : formQueue(entrants);
}

/** Draws the consequences of whatever has just changed. */
export function settle(contest: Contest, countdown: Clock): Contest {
  return contest.format === 'knockout'
    ? settleKnockout(contest, countdown)
    : settleQueue(contest, countdown);
}

export function withdraw(contest: Contest, person: string): Contest {
  return contest.format === 'knockout'
    ? withdrawFromKnockout(contest, person)
    : withdrawFromQueue(contest, person);
}

export function boutsOf(contest: Contest | null): readonly Bout[] {
  if (!contest) return [];
  if (contest.format === 'knockout') return contest.rounds.flat();
  return [contest.previous, contest.bout].filter((bout) => bout !== null);
}

export function mapBouts(contest: Contest, change: (bout: Bout) => Bout): Contest {
  if (contest.format === 'winner-stays') {
    return { ...contest, bout: contest.bout && change(contest.bout) };
  }
  return { ...contest, rounds: contest.rounds.map((stage) => stage.map(change)) };
}

export function isDecided(contest: Contest): boolean {
  return contest.format === 'knockout' ? knockoutChampion(contest) !== null : contest.ended;
}

export function championOf(contest: Contest | null): string | null {
  if (!contest) return null;
  if (contest.format === 'knockout') return knockoutChampion(contest);
  return contest.ended ? (contest.longest?.person ?? null) : null;
}

/** Everyone whose name is needed to show the contest. */
export function namedIn(contest: Contest | null): Set<string | null> {
  const named = new Set(boutsOf(contest).flatMap(({ players }) => players));
  if (contest?.format !== 'winner-stays') return named;
  return new Set([...named, ...contest.order, contest.longest?.person ?? null]);
}
