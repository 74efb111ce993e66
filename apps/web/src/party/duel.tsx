import type { BoutView, PartyView } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { cornersFor } from '../table/corners.ts';
import { describeRound } from '../table/sentences.ts';
import { SecondsLeft } from '../ui/countdown.tsx';
import { Picture } from '../ui/picture.tsx';
import { castOf, endingOf } from './wording.ts';

/** One match, large enough to follow from across a room. */
export function Duel({
  view,
  bout,
}: {
  readonly view: PartyView;
  readonly bout: BoutView;
}): JSX.Element {
  const cast = castOf(view, bout);
  const { state, score = [0, 0], last, startsAt, winner = null } = bout;

  function caption(): JSX.Element | string {
    if (startsAt !== undefined)
      return (
        <>
          Starts in <SecondsLeft deadline={startsAt} />
        </>
      );
    if (state === 'starting') return 'Up next';
    const ending = endingOf(bout);
    if (ending && winner !== null)
      return (
        <>
          <bdi>{cast.names[winner]}</bdi> wins {ending}
        </>
      );
    return last ? `${describeRound(view.rules, last, cast)}!` : 'Picking…';
  }

  return (
    <li class="duel">
      {cornersFor(null).map(({ seat, side }) => {
        const move = last?.moves[seat];
        return (
          <div key={side} class={side}>
            <span key={last?.round} class={last?.winner === seat ? 'duel-card won' : 'duel-card'}>
              {move ? <Picture move={move} /> : '?'}
            </span>
            <bdi class="one-line">{cast.names[seat]}</bdi>
          </div>
        );
      })}
      <b>
        {score[0]}–{score[1]}
      </b>
      <p class="one-line">{caption()}</p>
    </li>
  );
}
