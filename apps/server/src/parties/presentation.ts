import {
  actingHost,
  belongsToParty,
  expiresAt,
  partyPhase,
  remainingGuests,
  viewParty,
  type Lifetimes,
  type Party,
  type PartyView,
} from '@moropinzee/game';
import type { PartyPresence } from '@moropinzee/protocol';
import type { Attendance } from '../live/presence.ts';
import type { Presentation } from '../live/presentation.ts';

export const NO_PARTY = 'That party has expired, or never existed.';

export function partyPresentation(lifetimes: Lifetimes): Presentation<Party, PartyView> {
  return {
    name: 'party',
    viewIntervalMs: 250,
    missing: NO_PARTY,
    isLive: (party) => Date.now() < expiresAt(party, lifetimes),
    isOver: (party) => partyPhase(party) === 'over',
    isMember: belongsToParty,
    view: viewParty,
    membership: (party) => party.roster,
    presence,
  };
}

/** The party's steward adds when the controls will pass. */
function presence(party: Party, attendance: Attendance): Omit<PartyPresence, 'hostPassesAt'> {
  const here = new Set(attendance.players);
  const guests = remainingGuests(party.roster).filter(({ player }) => here.has(player));
  const takingPart = new Set([party.roster.host, ...guests.map(({ player }) => player)]);
  const onlookers = attendance.players.filter((player) => !takingPart.has(player));
  return {
    party: party.id,
    online: guests.map(({ id }) => id),
    spectators: attendance.watchers + onlookers.length,
    hostOnline: here.has(actingHost(party)),
  };
}
