import { otherSeat, SEATS, type BySeat, type Seat } from '@moropinzee/rules';
import { ENDINGS, type Round } from '../match.ts';
import type { Clock } from '../room/room.ts';

/** A walkover is won because the opponent left the party, or was removed. */
export const BOUT_ENDINGS = [...ENDINGS, 'walkover'] as const;
export type BoutEnding = (typeof BOUT_ENDINGS)[number];

/** What has been revealed in a bout's room. A party never holds a pick. */
type Revealed = { readonly score: BySeat<number>; readonly last: Round | null };

export type StartingBout = {
  readonly state: 'starting';
  readonly players: BySeat<string>;
  readonly countdown: Clock;
};

export type LiveBout = Revealed & {
  readonly state: 'playing';
  readonly players: BySeat<string>;
  readonly room: string;
  /** When its countdown began. */
  readonly calledAt: number;
};

export type FinishedBout = Revealed & {
  readonly state: 'over';
  readonly players: BySeat<string>;
  /** Null when it was settled before it began. */
  readonly room: string | null;
  readonly winner: Seat | null;
  readonly endedBy: BoutEnding;
  /** The loser ran out of time without ever picking. */
  readonly noShow: boolean;
};

/** One match in a party, before, during and after its room. Players are public ids. */
export type Bout =
  | { readonly state: 'waiting'; readonly players: BySeat<string | null> }
  | { readonly state: 'bye'; readonly players: readonly [string, null] }
  | StartingBout
  | LiveBout
  | FinishedBout;

export function endBout(
  bout: StartingBout | LiveBout,
  winner: Seat | null,
  endedBy: BoutEnding,
): FinishedBout {
  const ending = { state: 'over', players: bout.players, winner, endedBy, noShow: false } as const;
  if (bout.state === 'starting') return { ...ending, room: null, score: [0, 0], last: null };
  return { ...ending, room: bout.room, score: bout.score, last: bout.last };
}

/** Gives the bout to the other side if one of its players has gone: of two, the one listed first. */
export function forfeit(bout: Bout, gone: readonly string[]): Bout {
  if (bout.state !== 'starting' && bout.state !== 'playing') return bout;
  const loser = gone.find((person) => bout.players.includes(person));
  const seat = SEATS.find((candidate) => bout.players[candidate] === loser);
  return seat === undefined ? bout : endBout(bout, otherSeat(seat), 'walkover');
}

export function winnerOf(bout: Bout | undefined): string | null {
  if (bout?.state === 'bye') return bout.players[0];
  return bout?.state === 'over' && bout.winner !== null ? bout.players[bout.winner] : null;
}

export function loserOf(bout: Bout): string | null {
  if (bout.state !== 'over' || bout.winner === null) return null;
  return bout.players[otherSeat(bout.winner)];
}
