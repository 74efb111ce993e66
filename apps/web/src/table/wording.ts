import { leader, type MatchView, type Round } from '@moropinzee/game';
import {
  describeRule,
  getRuleSet,
  judge,
  moveName,
  otherSeat,
  type BySeat,
  type Seat,
} from '@moropinzee/rules';
import { isolate } from '../ui/wording.ts';

/** Who is playing, and which of them is "you". */
export type Cast = { readonly names: BySeat<string>; readonly you: Seat | null };

/** "Paper covers Rock", without a full stop. */
export function describeRound(rules: string, { moves }: Round, cast: Cast): string {
  const [first, second] = moves;
  if (first === null || second === null)
    return `${who(cast, first === null ? 0 : 1)} ran out of time`;

  const ruleSet = getRuleSet(rules);
  const { rule } = judge(ruleSet, [first, second]);
  return rule ? describeRule(ruleSet, rule) : `A tie: both picked ${moveName(ruleSet, first)}`;
}

/** "You lead 2–1.", or how the match ended. */
export function describeStanding({ score, winner, endedBy }: MatchView, cast: Cast): string {
  const figures = `${Math.max(...score)}–${Math.min(...score)}`;
  if (endedBy === null) {
    const ahead = leader(score);
    return ahead === null ? `Level at ${figures}.` : `${does(cast, ahead, 'lead')} ${figures}.`;
  }
  if (endedBy === 'voided') return 'The match is void.';
  if (winner === null) return `The match is drawn ${figures}.`;

  const wins = `${does(cast, winner, 'win')} the match`;
  if (endedBy === 'resignation') return `${who(cast, otherSeat(winner))} resigned. ${wins}.`;
  if (endedBy === 'coin-toss') return `A coin toss, as nobody picked. ${wins}.`;
  return `${wins} ${figures}.`;
}

/** "You win!" */
export function describeResult({ winner, endedBy }: MatchView, cast: Cast): string {
  if (endedBy === 'voided') return 'No contest';
  return winner === null ? 'A draw!' : `${does(cast, winner, 'win')}!`;
}

export function who({ names, you }: Cast, seat: Seat): string {
  return seat === you ? 'You' : isolate(names[seat]);
}

function does(cast: Cast, seat: Seat, verb: string): string {
  return `${who(cast, seat)} ${verb}${seat === cast.you ? '' : 's'}`;
}
