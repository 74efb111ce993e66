import type { Moment } from '../moment.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { Clock } from '../room/room.ts';
import { formatOf, isDecided, type Contest, type PartyFormat } from './contest.ts';
import { forgetGone, type Roster } from './roster.ts';

export type PartySettings = {
  readonly rules: string;
  readonly format: PartyFormat;
  readonly firstTo: number;
  readonly timerSeconds: number | null;
};

export type Party = {
  readonly id: string;
  readonly code: string;
  readonly settings: PartySettings;
  /** Rises with each "again". */
  readonly edition: number;
  readonly roster: Roster;
  /** Null in the lobby. */
  readonly contest: Contest | null;
  /** No bout begins, and no clock runs. */
  readonly paused: boolean;
  readonly roomsMade: number;
  /** Whether anyone has joined. */
  readonly used: boolean;
  readonly activeAt: number;
};

export type PartyPhase = 'lobby' | 'playing' | 'over';

/** Who gives a command, and in which edition. */
export type InEdition = { readonly player: string; readonly edition: number };

export function createParty(
  founding: Pick<Party, 'id' | 'code' | 'settings'>,
  host: string,
  now: number,
): Party {
  return {
    ...founding,
    edition: 1,
    roster: { host, standIn: null, guests: [], arrivals: 0, barred: [] },
    contest: null,
    paused: false,
    roomsMade: 0,
    used: false,
    activeAt: now,
  };
}

export function partyPhase({ contest }: Party): PartyPhase {
  if (!contest) return 'lobby';
  return isDecided(contest) ? 'over' : 'playing';
}

export function checkEdition(party: Party, edition: number): Refusal | null {
  if (edition === party.edition) return null;
  return refuse('stale', `That was for edition ${edition}, but this is edition ${party.edition}.`);
}

export function countdownFrom({ now, countdownMs }: Moment): Clock {
  return { startedAt: now, endsAt: now + countdownMs };
}

/** The party after a change to its people or its contest, with everything that follows from it. */
export function withContest(party: Party, changed: Contest | null, moment: Moment): Party {
  const contest = changed && formatOf(changed).settle(changed, countdownFrom(moment));
  const named = new Set(contest && formatOf(contest).named(contest));
  return {
    ...party,
    contest,
    roster: forgetGone(party.roster, named),
    paused: party.paused && contest !== null && !isDecided(contest),
    activeAt: moment.now,
  };
}
