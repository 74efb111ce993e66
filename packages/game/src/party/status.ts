import { loserOf } from './bout.ts';
import { boutsOf, championOf, isDecided, type Contest } from './contest.ts';
import type { Party } from './party.ts';
import type { Guest } from './roster.ts';

export type PersonStatus =
  /** In the lobby, or for their next match. */
  | 'waiting'
  | 'playing'
  /** Knocked out, or not the champion of a party that is over. */
  | 'out'
  /** Came too late for this edition, and plays in the next. */
  | 'watching'
  /** Never picked in their last match, so is out of the queue until they join again. */
  | 'resting'
  | 'champion'
  | 'left'
  | 'removed';

/** Reads the contest once, however many guests are then asked about. */
export function statusReader({ contest, roster }: Party): (guest: Guest) => PersonStatus {
  const statuses = contest ? statusesIn(contest) : new Map<string | null, PersonStatus>();
  const otherwise = statusOutside(contest);
  return ({ id, player, gone }) => {
    if (gone) return roster.barred.includes(player) ? 'removed' : 'left';
    return statuses.get(id) ?? otherwise;
  };
}

function statusOutside(contest: Contest | null): PersonStatus {
  if (!contest) return 'waiting';
  return contest.format === 'knockout' || contest.ended ? 'watching' : 'resting';
}

function statusesIn(contest: Contest): Map<string | null, PersonStatus> {
  const statuses = new Map<string | null, PersonStatus>();
  function mark(people: readonly (string | null)[], status: PersonStatus): void {
    for (const person of people) statuses.set(person, status);
  }

  const bouts = boutsOf(contest);
  if (contest.format === 'knockout') {
    for (const { players } of bouts) mark(players, 'waiting');
    mark([...bouts.map(loserOf), ...contest.withdrawn], 'out');
  } else {
    mark(contest.order, isDecided(contest) ? 'out' : 'waiting');
  }
  for (const { state, players } of bouts) if (state === 'playing') mark(players, 'playing');
  mark([championOf(contest)], 'champion');
  return statuses;
}
