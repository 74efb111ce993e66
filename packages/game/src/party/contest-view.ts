import type { BySeat, Seat } from '@moropinzee/rules';
import type { Round } from '../match.ts';
import { viewRound } from '../room/view.ts';
import type { Bout, BoutEnding } from './bout.ts';
import type { Knockout } from './knockout.ts';
import type { Queue, Streak } from './queue.ts';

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

/** The stages, in order. The winners of bouts 2n and 2n + 1 meet in bout n of the next. */
export type BracketView = readonly (readonly BoutView[])[];

export type QueueView = {
  readonly holder: string | null;
  readonly challenger: string | null;
  /** Those behind the challenger, in their turn. */
  readonly line: readonly string[];
  /** The holder, in seat 0, against the challenger. */
  readonly bout: BoutView | null;
  /** The bout that finished last. */
  readonly previous: BoutView | null;
  /** The holder's wins in a row. A coin toss adds none. */
  readonly streak: number;
  readonly longest: Streak | null;
};

export function viewBracket({ rounds }: Knockout, paused: boolean): BracketView {
  return rounds.map((stage, depth) =>
    stage.map((bout, index) => {
      const next = rounds[depth + 1]?.[Math.floor(index / 2)];
      const view = viewBout(bout, paused);
      const overtaken = next !== undefined && 'room' in next && next.room !== null;
      return overtaken ? { ...view, last: undefined } : view;
    }),
  );
}

export function viewQueue(queue: Queue, paused: boolean): QueueView {
  const [holder = null, challenger = null, ...line] = queue.order;
  return {
    holder,
    challenger,
    line,
    bout: queue.bout && viewBout(queue.bout, paused),
    previous: queue.previous && viewBout(queue.previous, paused),
    streak: queue.streak,
    longest: queue.longest && { person: queue.longest.person, wins: queue.longest.wins },
  };
}

function viewBout(bout: Bout, paused: boolean): BoutView {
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
