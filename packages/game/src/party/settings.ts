export const PARTY_FORMATS = ['rumble', 'knockout', 'winner-stays'] as const;
export type PartyFormat = (typeof PARTY_FORMATS)[number];

// These stand apart from the formats themselves, so that a page can use them without the rest.

export const FORMAT_NAMES: Readonly<Record<PartyFormat, string>> = {
  rumble: 'Rumble',
  knockout: 'Knockout',
  'winner-stays': 'Winner stays on',
};

/** The most people in a party whose view lists them all. */
export const MAX_PARTY_SIZE = 128;

export const PARTY_SIZES: Readonly<Record<PartyFormat, number>> = {
  rumble: 1000,
  knockout: MAX_PARTY_SIZE,
  'winner-stays': MAX_PARTY_SIZE,
};

export type PartySettings = {
  readonly rules: string;
  readonly format: PartyFormat;
  /** The length of a bout. */
  readonly firstTo: number;
  /** The length of a rumble. */
  readonly rounds: number;
  readonly timerSeconds: number | null;
  readonly stake: string | null;
  /** No newcomer may join. */
  readonly doorClosed: boolean;
  /** Nobody chooses their own name. */
  readonly madeUpNames: boolean;
};

/** The settings and nothing else, with whichever changes are given. */
export function mergeSettings(
  current: PartySettings,
  changes: Partial<PartySettings> = {},
): PartySettings {
  const {
    rules = current.rules,
    format = current.format,
    firstTo = current.firstTo,
    rounds = current.rounds,
    timerSeconds = current.timerSeconds,
    stake = current.stake,
    doorClosed = current.doorClosed,
    madeUpNames = current.madeUpNames,
  } = changes;
  return { rules, format, firstTo, rounds, timerSeconds, stake, doorClosed, madeUpNames };
}
