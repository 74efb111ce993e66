export const PROTOCOL_VERSION = 1;

/** The form of a player's token, and of a handover ticket. */
export const TOKEN = /^[\w-]{21,128}$/;

export const DEFAULT_FIRST_TO = 2;
export const MAX_FIRST_TO = 99;
export const MAX_TIMER_SECONDS = 3600;
/** The time for a round in a quick match, and in a party unless its host chooses otherwise. */
export const DEFAULT_TIMER_SECONDS = 15;

/** A rumble's length and its time for a round, unless its host chooses otherwise. */
export const DEFAULT_ROUNDS = 5;
export const RUMBLE_TIMER_SECONDS = 10;
export const MAX_ROUNDS = 100;

/** The most people in one page of a search, which is also the usual page of the standings. */
export const PEOPLE_PAGE = 100;
/** The most lines in one page of the standings. */
export const STANDINGS_PAGE = 1000;

/** The most rounds in one page of history. */
export const HISTORY_PAGE = 100;

export const REACTIONS = ['clap', 'fire', 'laugh', 'gasp', 'heart'] as const;
export type Reaction = (typeof REACTIONS)[number];
