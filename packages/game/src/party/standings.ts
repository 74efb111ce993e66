import { remembered } from '../remembered.ts';
import { formatOf } from './contest.ts';
import type { Ranked } from './formats/format.ts';
import { partyPhase, type Party, type Placing } from './party.ts';
import { listedAs } from './roster.ts';

const WINNERS_KEPT = 5;

/** This edition's, best first, without anyone who was removed. Empty until something is decided. */
export const standingsOf = remembered(({ contest, roster }: Party): readonly Placing[] => {
  const ranking = contest ? formatOf(contest).ranking(contest) : [];
  const named = ranking.flatMap(({ person, ...ranked }) => {
    const guest = listedAs(roster, person);
    return guest && !guest.removed ? { ...ranked, id: person, name: guest.name } : [];
  });
  return withPlaces(named);
});

/** The standings of this edition or the one that is remembered. Null for any other. */
export function standingsIn(party: Party, edition: number): readonly Placing[] | null {
  if (edition === party.edition) return standingsOf(party);
  return edition === party.previous?.edition ? party.previous.standings : null;
}

export function latestStandings(party: Party): Party['previous'] {
  const standings = standingsOf(party);
  return standings.length > 0 ? { edition: party.edition, standings } : party.previous;
}

/** Whoever is first alone, once the party is over. */
export function championOf(party: Party): Placing | null {
  if (partyPhase(party) !== 'over') return null;
  const [first, second] = standingsOf(party);
  return first && second?.place !== first.place ? first : null;
}

/** Keeps what is to be remembered of an edition, if it was played to its end. */
export function rememberEdition(party: Party): Party {
  const { edition, endedAt: at } = party;
  if (at === null) return party;
  const champion = championOf(party);
  const won = champion ? [{ edition, id: champion.id, name: champion.name, at }] : [];
  const winners = [...won, ...party.winners].slice(0, WINNERS_KEPT);
  return { ...party, winners, previous: latestStandings(party) };
}

/** Takes someone out of what is remembered. Gives the same party if they are not in it. */
export function forgetPerson(party: Party, person: string): Party {
  const { winners, previous } = party;
  const isOther = ({ id }: { readonly id: string }): boolean => id !== person;
  if (winners.every(isOther) && (previous?.standings.every(isOther) ?? true)) return party;

  const others = previous?.standings.filter(isOther) ?? [];
  const standings = withPlaces(others.map(({ place, ...rest }) => ({ ...rest, rank: place })));
  return {
    ...party,
    winners: winners.filter(isOther),
    previous: previous && { edition: previous.edition, standings },
  };
}

/** A place is one more than the number of people ahead. */
function withPlaces(ranked: readonly (Omit<Placing, 'place'> & Pick<Ranked, 'rank'>)[]): Placing[] {
  let place = 0;
  return ranked.map(({ id, name, rank, points, tossed }, index) => {
    if (rank !== ranked[index - 1]?.rank) place = index + 1;
    return { id, name, place, points, tossed };
  });
}
