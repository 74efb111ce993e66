import { boutsInView } from '@moropinzee/game';
import type { BoutView, PartyView } from '@moropinzee/protocol';
import { formatOf } from './formats/index.ts';

/**
 * The matches for the big screen. One that is decided stays until its winner plays again,
 * since the reveal that decided it would otherwise never be seen.
 */
export function featuredBouts(view: PartyView): BoutView[] {
  const all = boutsInView(view);
  const decided = all.filter(({ state, players, winner = null }, index) => {
    if (state !== 'over' || winner === null) return false;
    const next = all.slice(index + 1).find((later) => later.players.includes(players[winner]));
    return next === undefined || next.state === 'waiting' || next.state === 'starting';
  });

  const stillOnShow = new Set(
    formatOf(view).dwellsOnResults ? decided.flatMap(({ players }) => players) : [],
  );
  const isNext = ({ state, players }: BoutView): boolean =>
    state === 'starting' && !players.some((player) => stillOnShow.has(player));
  return all.filter((bout) => bout.state === 'playing' || decided.includes(bout) || isNext(bout));
}
