import type { Party } from './party.ts';
import { guestOf, remainingGuests } from './roster.ts';

/**
 * Who ought to hold the controls, given the players who have the party open: the host, else the
 * present stand-in, else whoever joined first. A host who has left comes last. Null when none of
 * them is there.
 */
export function rightfulHost({ roster }: Party, here: readonly string[]): string | null {
  const present = new Set<string | null>(here);
  const others = [roster.standIn, ...remainingGuests(roster).map(({ player }) => player)];
  const claims = roster.hostLeft ? [...others, roster.host] : [roster.host, ...others];
  return claims.find((player) => present.has(player)) ?? null;
}

export function actingHost({ roster }: Party): string {
  return roster.standIn ?? roster.host;
}

/** Whether to show someone the controls. The host's commands work even when these are not shown. */
export function isHosting(party: Party, player: string): boolean {
  const { host, hostLeft } = party.roster;
  return player === actingHost(party) || (player === host && !hostLeft);
}

export function passControls(party: Party, player: string): Party {
  const { roster } = party;
  if (player === roster.host) {
    const settled = roster.standIn === null && !roster.hostLeft;
    return settled ? party : { ...party, roster: { ...roster, standIn: null, hostLeft: false } };
  }
  if (player === roster.standIn || !guestOf(roster, player)) return party;
  return { ...party, roster: { ...roster, standIn: player } };
}

/** Passes the controls on from someone who is leaving, if anyone is there to take them. */
export function handOver(party: Party, from: string, here: readonly string[]): Party {
  const others = here.filter((player) => player !== from);
  const passed = passControls(party, rightfulHost(party, others) ?? party.roster.host);
  const { roster } = passed;
  if (from !== roster.host || roster.standIn === null || roster.hostLeft) return passed;
  return { ...passed, roster: { ...roster, hostLeft: true } };
}
