import * as z from 'zod/mini';
import { pairOf } from './schema.ts';

export const MIGRATIONS = [gatherSpentTickets, allowForAbsence];

const ticketsInFormat1 = z.looseObject({
  seats: pairOf(
    z.nullable(
      z.looseObject({
        ticket: z.nullable(z.looseObject({ hash: z.string(), spent: z.boolean() })),
      }),
    ),
  ),
});

/** Format 2 remembers every spent ticket, where format 1 marked only the latest of each seat. */
function gatherSpentTickets(state: unknown): unknown {
  const { data: old } = ticketsInFormat1.safeParse(state);
  if (!old) return null;
  const spentTickets: string[] = [];
  const seats = old.seats.map((each) => {
    if (!each?.ticket) return each;
    const { spent, ...ticket } = each.ticket;
    if (spent) spentTickets.push(ticket.hash);
    return { ...each, ticket };
  });
  return { ...old, seats, spentTickets };
}

/** Format 3 holds picks for the next match, the round from which the clock runs, and a lifetime. */
function allowForAbsence(state: unknown): unknown {
  const { data: old } = z.looseObject({ kind: z.string() }).safeParse(state);
  if (!old) return null;
  return {
    ...old,
    nextPicks: [null, null],
    lapsed: [false, false],
    timedFrom: old.kind === 'friend' ? 2 : 1,
    shortLived: false,
  };
}
