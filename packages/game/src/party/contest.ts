import type { Bout } from './bout.ts';
import type { Format } from './formats/format.ts';
import { KNOCKOUT, type BracketView, type Knockout } from './formats/knockout.ts';
import { RUMBLE } from './formats/rumble.ts';
import { WINNER_STAYS, type Queue, type QueueView } from './formats/winner-stays.ts';
import type { Rumble } from './rumble/round.ts';
import type { RumbleView } from './rumble/view.ts';
import type { PartyFormat } from './settings.ts';

type States = { rumble: Rumble; knockout: Knockout; 'winner-stays': Queue };

/** Who plays whom in one edition of a party. Outside this file the formats look alike. */
export type Contest = States[PartyFormat];

/** Once the party has started, its view has one of these. */
export type ContestView = {
  readonly rumble: RumbleView | null;
  readonly bracket: BracketView | null;
  readonly queue: QueueView | null;
};

type FormatFor<Name extends PartyFormat> = Format<States[Name], Partial<ContestView>>;

const FORMATS: { readonly [Name in PartyFormat]: FormatFor<Name> } = {
  rumble: RUMBLE,
  knockout: KNOCKOUT,
  'winner-stays': WINNER_STAYS,
};

/** The format of a contest, or the one that a party's settings ask for. */
export function formatOf<Name extends PartyFormat>({
  format,
}: {
  readonly format: Name;
}): FormatFor<Name> {
  return FORMATS[format];
}

export function boutsOf(contest: Contest | null): readonly Bout[] {
  return contest ? formatOf(contest).bouts(contest) : [];
}

export function mapBouts(contest: Contest, change: (bout: Bout) => Bout): Contest {
  return formatOf(contest).mapBouts(contest, change);
}

export function isDecided(contest: Contest): boolean {
  return formatOf(contest).isDecided(contest);
}
