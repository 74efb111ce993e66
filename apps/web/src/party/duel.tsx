import type { BoutView, PartyView } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { cornersFor } from '../table/corners.ts';
import { describeRound, nameIn } from '../table/wording.ts';
import { SecondsLeft } from '../ui/countdown.tsx';
import { Picture } from '../ui/picture.tsx';
import { fitted } from '../ui/wording.ts';
import './duel.css';
import { castOf, endingOf } from './wording.ts';

type Props = { readonly view: PartyView; readonly bout: BoutView };

/** One match, large enough to follow from across a room. */
export function Duel({ view, bout }: Props): JSX.Element {
  const { names } = castOf(view, bout);
  const { score = [0, 0], startsAt, winner = null } = bout;
  const last = endingOf(bout) ? undefined : bout.last;
  const caption = captionOf(view, bout);

  return (
    <li class="duel">
      {cornersFor(null).map(({ seat, side }) => {
        const move = last?.moves[seat];
        const state = [move ? 'face-up' : '', last?.winner === seat ? 'won' : ''];
        return (
          <div key={side} class={side}>
            <span key={last?.round} class={`duel-card ${state.join(' ')}`}>
              {move ? <Picture move={move} /> : '?'}
            </span>
            <bdi style={fitted(names[seat])}>{names[seat]}</bdi>
            {winner === seat && <mark>Winner</mark>}
          </div>
        );
      })}
      <b>
        {score[0]}–{score[1]}
      </b>
      <p class="one-line" style={fitted(caption)}>
        {caption} {startsAt !== undefined && <SecondsLeft deadline={startsAt} />}
      </p>
    </li>
  );
}

function captionOf(view: PartyView, bout: BoutView): string {
  const { state, startsAt, last, winner = null } = bout;
  const cast = castOf(view, bout);
  const ending = endingOf(bout);
  if (state === 'starting') return startsAt === undefined ? 'Up next' : 'Starts in';
  if (ending && winner !== null) return `${nameIn(cast, winner)} wins ${ending}`;
  return last ? `${describeRound(view.rules, last, cast)}!` : 'Picking…';
}
