import type { BoutView } from './bout-view.ts';
import { championOf, formatOf, viewContest, type ContestView } from './contest.ts';
import type { PersonStatus } from './formats/format.ts';
import { partyPhase, type Party, type PartyPhase, type PartySettings } from './party.ts';
import { liveBouts } from './progress.ts';
import { guestOf, hasControls, type Guest } from './roster.ts';
import { actingHost } from './stand-in.ts';

export type PersonView = {
  readonly id: string;
  readonly name: string;
  readonly status: PersonStatus;
};

export type PartyView = PartySettings & ContestView & Gathering;

type Gathering = {
  readonly id: string;
  /** For its people and its host always, and for watchers while a newcomer could play. */
  readonly code?: string;
  readonly version: number;
  readonly edition: number;
  readonly phase: PartyPhase;
  readonly paused: boolean;
  /** The public id of whoever holds the controls. Null for a host who is not playing. */
  readonly host: string | null;
  /** They hold them only because the party's own host is away. */
  readonly standIn: boolean;
  /** In order of arrival. Those who have gone stay while the bracket or queue names them. */
  readonly people: readonly PersonView[];
  readonly champion: { readonly id: string; readonly name: string } | null;
  readonly you: string | null;
  /** The room to open and play in now. */
  readonly yourRoom: string | null;
  /** Whether the host's commands are yours to give. */
  readonly hosting: boolean;
  /** Once you are knocked out: who beat you, or who beat them in turn. */
  readonly following: string | null;
  /** Whether the host removed you from this edition. */
  readonly removed: boolean;
};

/** Whether this player's view differs from a spectator's. */
export function belongsToParty({ roster }: Party, player: string): boolean {
  return player === roster.host || !!guestOf(roster, player) || roster.barred.includes(player);
}

/** The party as one player sees it, or as a spectator does when `player` is null. */
export function viewParty(party: Party, version: number, player: string | null): PartyView {
  const shared = spectatorsView(party, version);
  if (player === null) return shared;

  const { roster, contest } = party;
  const you = guestOf(roster, player)?.id ?? null;
  const hosting = hasControls(roster, player);
  const bout = you === null ? null : liveBouts(party).find(({ players }) => players.includes(you));
  return {
    ...shared,
    code: hosting || you !== null ? party.code : shared.code,
    you,
    yourRoom: bout?.room ?? null,
    hosting,
    following: you !== null && contest ? formatOf(contest).following(contest, you) : null,
    removed: roster.barred.includes(player),
  };
}

function spectatorsView(party: Party, version: number): PartyView {
  const { settings, roster, contest, paused } = party;
  const phase = partyPhase(party);
  const joinable = phase === 'lobby' || (phase === 'playing' && formatOf(settings).takesLatecomers);
  const statusOf = statusReader(party);
  const championId = championOf(contest);
  const champion = roster.guests.find(({ id }) => id === championId);
  return {
    id: party.id,
    code: joinable ? party.code : undefined,
    version,
    edition: party.edition,
    phase,
    rules: settings.rules,
    format: settings.format,
    firstTo: settings.firstTo,
    timerSeconds: settings.timerSeconds,
    paused,
    host: guestOf(roster, actingHost(party))?.id ?? null,
    standIn: roster.standIn !== null,
    people: roster.guests.map((each) => ({ id: each.id, name: each.name, status: statusOf(each) })),
    ...viewContest(contest, paused),
    champion: champion ? { id: champion.id, name: champion.name } : null,
    you: null,
    yourRoom: null,
    hosting: false,
    following: null,
    removed: false,
  };
}

/** Reads the contest once, however many guests are then asked about. */
function statusReader(party: Party): (guest: Guest) => PersonStatus {
  const { contest, roster } = party;
  const champion = championOf(contest);
  const playing = new Set(liveBouts(party).flatMap(({ players }) => players));
  const statusOf = contest && formatOf(contest).statuses(contest);
  return ({ id, player, gone }) => {
    if (gone) return roster.barred.includes(player) ? 'removed' : 'left';
    if (id === champion) return 'champion';
    if (playing.has(id)) return 'playing';
    return statusOf?.(id) ?? 'waiting';
  };
}

/** Every bout in a view, earliest first. */
export function boutsInView({ bracket, queue }: PartyView): BoutView[] {
  return bracket?.flat() ?? [queue?.previous, queue?.bout].flatMap((bout) => bout ?? []);
}

/** The bout that a person is in or is waiting for, or else the last one that they were in. */
export function latestBout(view: PartyView, person: string): BoutView | null {
  return boutsInView(view).findLast(({ players }) => players.includes(person)) ?? null;
}
