import type { Moment } from '../moment.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { formatOf, mapBouts } from './contest.ts';
import { withoutGuest } from './joining.ts';
import {
  checkEdition,
  countdownFrom,
  partyPhase,
  withContest,
  type InEdition,
  type Party,
  type PartySettings,
} from './party.ts';
import { bar, hasControls, remainingGuests } from './roster.ts';

const NOT_STARTED = refuse('not-allowed', 'The party has not started.');

function checkHost(party: Party, { player, edition }: InEdition): Refusal | null {
  if (hasControls(party.roster, player)) return checkEdition(party, edition);
  return refuse('not-allowed', 'Only the party’s host can do that.');
}

export function startParty(party: Party, command: InEdition, moment: Moment): Party | Refusal {
  const refusal = checkHost(party, command);
  if (refusal) return refusal;
  if (party.contest) return party;

  const entrants = remainingGuests(party.roster).map(({ id }) => id);
  if (entrants.length < 2) return refuse('not-allowed', 'A party needs two players to start.');
  return withContest(party, formatOf(party.settings).open(entrants, moment.random), moment);
}

/** Resuming gives every countdown its full time again. */
export function pauseParty(
  party: Party,
  { paused, ...command }: InEdition & { readonly paused: boolean },
  moment: Moment,
): Party | Refusal {
  const refusal = checkHost(party, command);
  if (refusal) return refusal;
  if (paused === party.paused || partyPhase(party) === 'over') return party;
  if (!party.contest) return NOT_STARTED;

  const contest = mapBouts(party.contest, (bout) =>
    bout.state === 'starting' ? { ...bout, countdown: countdownFrom(moment) } : bout,
  );
  return withContest({ ...party, paused }, contest, moment);
}

/** The timer may change at any time, and the rest only in the lobby. */
export function changePartySettings(
  party: Party,
  { changes, ...command }: InEdition & { readonly changes: Partial<PartySettings> },
  now: number,
): Party | Refusal {
  const refusal = checkHost(party, command);
  if (refusal) return refusal;

  const current = party.settings;
  const {
    rules = current.rules,
    format = current.format,
    firstTo = current.firstTo,
    timerSeconds = current.timerSeconds,
  } = changes;
  const sameGame =
    rules === current.rules && format === current.format && firstTo === current.firstTo;
  if (sameGame && timerSeconds === current.timerSeconds) return party;
  if (!sameGame && party.contest) {
    return refuse('not-allowed', 'Once the party has started, only the timer can change.');
  }
  return { ...party, settings: { rules, format, firstTo, timerSeconds }, activeAt: now };
}

export function removeGuest(
  party: Party,
  { person, ...command }: InEdition & { readonly person: string },
  moment: Moment,
): Party | Refusal {
  const refusal = checkHost(party, command);
  if (refusal) return refusal;
  const guest = remainingGuests(party.roster).find(({ id }) => id === person);
  if (!guest) return party;

  // The host can be taken out of play, but not shut out of their own party.
  const mayReturn = guest.player === party.roster.host;
  const roster = mayReturn ? party.roster : bar(party.roster, guest.player);
  return withoutGuest({ ...party, roster }, guest, moment);
}

/** For a format that has no end of its own. */
export function endParty(party: Party, command: InEdition, moment: Moment): Party | Refusal {
  const refusal = checkHost(party, command);
  if (refusal) return refusal;
  if (!party.contest) return NOT_STARTED;

  const ended = formatOf(party.contest).end(party.contest);
  if (isRefusal(ended)) return ended;
  return ended === party.contest ? party : withContest(party, ended, moment);
}

/** Back to the lobby with the same people and link. Any match still being played is voided. */
export function playAgain(party: Party, command: InEdition, moment: Moment): Party | Refusal {
  const alreadyDone = command.edition < party.edition;
  const refusal = checkHost(party, alreadyDone ? { ...command, edition: party.edition } : command);
  if (refusal) return refusal;
  if (alreadyDone) return party;
  if (!party.contest) return NOT_STARTED;

  const roster = { ...party.roster, barred: [] };
  return withContest({ ...party, edition: party.edition + 1, roster }, null, moment);
}
