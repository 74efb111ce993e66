import type { RoomView, Round } from '@moropinzee/protocol';
import { count, describeClash, getRuleSet, moveName, SEATS, type Seat } from '@moropinzee/rules';
import { doing, nameOf, standing } from './people.ts';

/** A view holds only the last round, so those before it are lost on a connection that was down. */
export function missedNews(before: RoomView, after: RoomView): string[] {
  const { last } = after.departure?.result ?? after;
  const missed = after.tally.rounds - before.tally.rounds - (last ? 1 : 0);
  return missed > 0 ? [`${count(missed, 'round')} went by unseen.`] : [];
}

export function roundNews(before: RoomView | null, after: RoomView): string[] {
  const { last } = after;
  if (!last || last.round === before?.last?.round) return [];
  const moves = SEATS.map((seat) => describeMove(after, last, seat)).join(', ');
  return [
    `Round ${last.round}: ${moves}.`,
    `${describeOutcome(after, last)} Score: ${standing(after, after.score)}.`,
  ];
}

export function pickNews(before: RoomView | null, after: RoomView): string[] {
  const earlier = before?.round === after.round ? before : null;
  const fresh = SEATS.filter((seat) => after.seats[seat]?.picked && !earlier?.seats[seat]?.picked);
  return fresh.map((seat) =>
    seat === after.you && after.yourPick !== null
      ? `You picked ${moveName(getRuleSet(after.rules), after.yourPick)}.`
      : `${nameOf(after, seat)} has picked.`,
  );
}

function describeMove(view: RoomView, round: Round, seat: Seat): string {
  const move = round.moves[seat];
  const did =
    move === null ? 'ran out of time' : `played ${moveName(getRuleSet(view.rules), move)}`;
  return `${nameOf(view, seat)} ${did}`;
}

function describeOutcome(view: RoomView, { moves, winner }: Round): string {
  if (winner === null) return 'A tie.';
  const clash = describeClash(getRuleSet(view.rules), moves);
  const won = `${doing(view, winner, 'win')} the round.`;
  return clash ? `${clash}. ${won}` : won;
}
