import type { BySeat, Seat } from '@moropinzee/rules';
import type { Round } from '../match.ts';
import { viewRound } from '../room/view.ts';
import type { Bout, BoutEnding } from './bout.ts';

/** A field is left out where it does not apply: a bracket has up to 127 of these. */
export type BoutView = {
  readonly state: Bout['state'];
  /** Public ids. Null is a player who is not known yet, or the empty side of a bye. */
  readonly players: BySeat<string | null>;
  /** While starting, unless the party is paused. On the server's clock. */
  readonly startsAt?: number;
  /** While playing. */
  readonly room?: string;
  /** While playing, and once over. */
  readonly score?: BySeat<number>;
  /** The latest reveal. In a bracket it stays until the winner's next bout begins. */
  readonly last?: Round;
  /** Once over. Null when the bout was voided. */
  readonly winner?: Seat | null;
  readonly endedBy?: BoutEnding;
};

export function viewBout(bout: Bout, paused: boolean): BoutView {
  const { state, players } = bout;
  const last = 'last' in bout && bout.last ? viewRound(bout.last) : undefined;
  switch (bout.state) {
    case 'waiting':
    case 'bye':
      return { state, players };
    case 'starting':
      return { state, players, startsAt: paused ? undefined : bout.countdown.endsAt };
    case 'playing':
      return { state, players, room: bout.room, score: bout.score, last };
    case 'over': {
      const { score, winner, endedBy } = bout;
      return { state, players, score, last, winner, endedBy };
    }
  }
}
