import { advanceRumble, openRound, setClock, type Rumble } from '../rumble/round.ts';
import { isTossed } from '../rumble/scoring.ts';
import { viewRumble, type RumbleView } from '../rumble/view.ts';
import type { Format, PersonStatus, Ranked } from './format.ts';

/** Everyone picks at once, and scores a point for each person whose move theirs beats. */
export const RUMBLE: Format<Rumble, { rumble: RumbleView }> = {
  takesLatecomers: true,
  listsEveryone: false,
  open: (next) => openRound({ round: 0, next, entrants: [], last: null }, null),
  settle: setClock,
  dueAt: ({ clock }) => clock?.endsAt ?? null,
  advance: advanceRumble,
  enter,
  withdraw,
  strike: (rumble, person) => ({
    ...rumble,
    entrants: rumble.entrants.filter((entrant) => entrant.person !== person),
  }),
  end,
  bouts: () => [],
  mapBouts: (rumble) => rumble,
  isDecided: ({ stage }) => stage === 'over',
  ranking,
  named: ({ entrants }) => entrants.map(({ person }) => person),
  statuses,
  following: () => null,
  view: viewRumble,
};

function enter(rumble: Rumble, person: string): Rumble {
  if (rumble.stage === 'over' || rumble.next.includes(person)) return rumble;
  return { ...rumble, next: [...rumble.next, person] };
}

/** They keep their points and their place, so leaving is no way out of coming last. */
function withdraw(rumble: Rumble, person: string): Rumble {
  const others = (people: readonly string[]): string[] => people.filter((each) => each !== person);
  return { ...rumble, players: others(rumble.players), next: others(rumble.next) };
}

/** An open round is dropped unseen. */
function end(rumble: Rumble): Rumble {
  if (rumble.stage === 'over') return rumble;
  return { ...rumble, stage: 'over', round: rumble.last?.round ?? 1 };
}

function ranking({ entrants }: Rumble): Ranked[] {
  return entrants.map(({ person, points }, rank) => ({
    person,
    rank,
    points,
    tossed: isTossed(entrants, rank) || undefined,
  }));
}

function statuses({ stage, players, entrants }: Rumble): (person: string) => PersonStatus {
  const over = stage === 'over';
  const inIt = new Set(over ? entrants.map(({ person }) => person) : players);
  if (over) return (person) => (inIt.has(person) ? 'out' : 'watching');
  return (person) => (inIt.has(person) ? 'playing' : 'waiting');
}
