import type { Party } from './party.ts';
import { guestOf, remainingGuests } from './roster.ts';

/**
 * Who ought to hold the controls, given the players who have the party open: the host, else the
 * present stand-in, else whoever joined first. Null when none of them is there.
 */
export function rightfulHost({ roster }: Party, here: readonly string[]): string | null {
  const guests = remainingGuests(roster).map(({ player }) => player);
  const claims = [roster.host, roster.standIn, ...guests];
  return claims.find((player) => player !== null && here.includes(player)) ?? null;
}

export function actingHost({ roster }: Party): string {
  return roster.standIn ?? roster.host;
}

export function passControls(party: Party, player: string): Party {
  const { roster } = party;
  if (player === actingHost(party)) return party;
  if (player === roster.host) return { ...party, roster: { ...roster, standIn: null } };
  return guestOf(roster, player) ? { ...party, roster: { ...roster, standIn: player } } : party;
}
