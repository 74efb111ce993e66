import type { Moment } from '../moment.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { Person } from '../room/room.ts';
import { formatOf, isDecided } from './contest.ts';
import { checkEdition, withContest, type InEdition, type Party } from './party.ts';
import {
  admit,
  dismiss,
  guestOf,
  MAX_PARTY_SIZE,
  nameAmong,
  remainingGuests,
  withGuest,
  type Guest,
} from './roster.ts';

/**
 * Someone who joins after a knockout's draw watches this edition and plays in the next.
 * For someone who is sitting out of a queue, joining again is the way back in.
 */
export function joinParty(party: Party, person: Person, moment: Moment): Party | Refusal {
  const { roster, contest } = party;
  const guest = guestOf(roster, person.player);
  if (guest) {
    const entered = contest && formatOf(contest).enter(contest, guest.id);
    return entered === contest ? party : withContest(party, entered, moment);
  }

  if (roster.barred.includes(person.player)) {
    return refuse('not-allowed', 'The host removed you from this party. You can watch.');
  }
  if (remainingGuests(roster).length >= MAX_PARTY_SIZE) {
    return refuse('room-full', `This party is full at ${MAX_PARTY_SIZE} people. You can watch.`);
  }
  const admitted = { ...party, roster: admit(roster, person), used: true, activeAt: moment.now };
  return joinParty(admitted, person, moment);
}

/** A host who leaves stops playing, and still hosts. */
export function leaveParty(
  party: Party,
  { player, edition }: InEdition,
  moment: Moment,
): Party | Refusal {
  const guest = guestOf(party.roster, player);
  if (!guest) return party;
  return checkEdition(party, edition) ?? withoutGuest(party, guest, moment);
}

export function renameGuest(party: Party, person: Person, now: number): Party | Refusal {
  const guest = guestOf(party.roster, person.player);
  if (!guest) return refuse('not-seated', 'You have not joined this party.');
  const name = nameAmong(party.roster, person);
  if (name === guest.name) return party;
  return { ...party, roster: withGuest(party.roster, { ...guest, name }), activeAt: now };
}

export function withoutGuest(party: Party, guest: Guest, moment: Moment): Party {
  const { roster, contest } = party;
  const remaining =
    contest && !isDecided(contest) ? formatOf(contest).withdraw(contest, guest.id) : contest;
  return withContest({ ...party, roster: dismiss(roster, guest) }, remaining, moment);
}
