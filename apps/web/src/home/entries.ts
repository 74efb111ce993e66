import { partingView } from '@moropinzee/client';
import type { PartyView, RoomView } from '@moropinzee/protocol';
import { count, getRuleSet, otherSeat, type Seat } from '@moropinzee/rules';
import { rivalryIn } from '../room/wording.ts';
import { isolate } from '../ui/wording.ts';

/** A game as the home page lists it. */
export type Entry = {
  readonly href: string;
  readonly title: string;
  readonly detail: string;
  readonly rivalry?: string | null;
  readonly stake?: string | null;
  readonly yourTurn?: boolean;
};

/** Null for a room in which this device no longer has a seat. */
export function entryFor(view: RoomView | PartyView): Entry | null {
  if ('edition' in view) return describeParty(view);
  return view.you === null ? null : describeRoom(partingView(view) ?? view, view.you);
}

function describeParty(view: PartyView): Entry {
  const { id, rules, headcount, phase, stake, results, rumble, yourRoom } = view;
  const size = results?.yours
    ? `place ${results.yours.place} of ${results.of}`
    : count(headcount, 'person', 'people');
  return {
    href: `p/${id}`,
    title: phase === 'over' ? 'Party, ended' : 'Party',
    detail: `${getRuleSet(rules).shortName} · ${size}`,
    stake,
    yourTurn: yourRoom !== null || (rumble?.open && rumble.yourTurn && rumble.yourPick === null),
  };
}

function describeRoom(view: RoomView, you: Seat): Entry {
  const { id, seats, phase, rules, stake, rematch, lapsed, yourPick } = view;
  const opponent = seats[otherSeat(you)];
  const details = [getRuleSet(rules).shortName];
  if (opponent) details.push(describeScore(view, you));
  if (opponent?.left) details.push('they have left');
  if (rematch.includes(true))
    details.push(rematch[you] ? 'rematch offered' : 'they want a rematch');
  if (lapsed) details.push('your pick has lapsed');

  return {
    href: `g/${id}`,
    title: opponent ? `Against ${isolate(opponent.name)}` : 'Waiting for an opponent',
    detail: details.join(' · '),
    rivalry: rivalryIn(view),
    stake,
    yourTurn: phase === 'playing' ? yourPick === null : rematch[otherSeat(you)] || lapsed,
  };
}

function describeScore({ score, round, winner, endedBy }: RoomView, you: Seat): string {
  const figures = `${score[you]}–${score[otherSeat(you)]}`;
  if (endedBy === null) return `round ${round}, ${figures}`;
  if (winner === null) return endedBy === 'voided' ? 'no contest' : `drawn ${figures}`;
  return `you ${winner === you ? 'won' : 'lost'} ${endedBy === 'resignation' ? 'by resignation' : figures}`;
}
