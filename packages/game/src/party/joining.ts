import { count } from '@moropinzee/rules';
import type { Moment } from '../moment.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { formatOf, isDecided, type Contest } from './contest.ts';
import { nameFor, type Applicant } from './naming.ts';
import { checkEdition, withContest, type InEdition, type Party } from './party.ts';
import { admit, bar, dismiss, guestOf, remainingGuests, REMOVED_NAME } from './roster.ts';
import type { Guest } from './roster.ts';
import { PARTY_SIZES } from './settings.ts';
import { handOver, passControls } from './stand-in.ts';

export type Leaving = InEdition & {
  /** Without it a host stops playing, and still hosts. */
  readonly handOver?: boolean | undefined;
  /** The players who have the party open. */
  readonly here?: readonly string[];
};

/**
 * Someone who joins after a knockout's draw watches this edition and plays in the next.
 * For someone who is sitting out of a queue, joining again is the way back in.
 */
export function joinParty(party: Party, applicant: Applicant, moment: Moment): Party | Refusal {
  const { roster, contest } = party;
  const { player } = applicant;
  const guest = guestOf(roster, player);
  if (guest) {
    const entered = contest && formatOf(contest).enter(contest, guest.id);
    return entered === contest ? party : withContest(party, entered, moment);
  }

  const refusal = checkDoor(party, player);
  if (refusal) return refusal;
  const joined = admit(roster, nameFor(party, applicant, moment));
  const admitted = { ...party, roster: joined, used: true, activeAt: moment.now };
  const returning = player === roster.host && roster.hostLeft;
  return joinParty(returning ? passControls(admitted, player) : admitted, applicant, moment);
}

function checkDoor({ roster, settings }: Party, player: string): Refusal | null {
  if (roster.barred.includes(player)) {
    return refuse('not-allowed', 'The host removed you from this party. You can watch.');
  }
  if (settings.doorClosed && player !== roster.host) {
    return refuse('not-allowed', 'The host has closed the door to newcomers. You can watch.');
  }
  // Those who have left may still be in the standings, so the list has a bound of its own.
  const size = PARTY_SIZES[settings.format];
  if (remainingGuests(roster).length < size && roster.guests.length < size * 2) return null;
  return refuse(
    'room-full',
    `This party is full at ${count(size, 'person', 'people')}. You can watch.`,
  );
}

export function leaveParty(party: Party, leaving: Leaving, moment: Moment): Party | Refusal {
  const { player, edition, here = [] } = leaving;
  const { host, standIn } = party.roster;
  const guest = guestOf(party.roster, player);
  const handsOver = player === standIn || (player === host && leaving.handOver);
  if (!guest && !handsOver) return party;
  const refusal = checkEdition(party, edition);
  if (refusal) return refusal;

  const left = guest ? withoutGuest(party, guest, moment) : party;
  return handsOver ? handOver(left, player, here) : left;
}

export function withoutGuest(party: Party, guest: Guest, moment: Moment): Party {
  const roster = dismiss(party.roster, guest);
  return withContest({ ...party, roster }, withdrawn(party.contest, guest), moment);
}

/** Their name leaves the party, with all that they had won in this edition. */
export function expel(party: Party, guest: Guest, moment: Moment): Party {
  // The host can be taken out of play, but not shut out of their own party.
  const barred =
    guest.player === party.roster.host ? party.roster : bar(party.roster, guest.player);
  const roster = dismiss(barred, { ...guest, name: REMOVED_NAME, removed: true });
  const remaining = withdrawn(party.contest, guest);
  const contest = remaining && formatOf(remaining).strike(remaining, guest.id);
  return withContest({ ...party, roster }, contest, moment);
}

function withdrawn(contest: Contest | null, { id }: Guest): Contest | null {
  return contest && !isDecided(contest) ? formatOf(contest).withdraw(contest, id) : contest;
}
