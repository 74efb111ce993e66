import type { BoutView, PartyView } from '@moropinzee/protocol';
import { getRuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { Act } from '../../acts/act.tsx';
import { cornersFor } from '../../table/corners.ts';
import { describeRound, nameIn } from '../../table/wording.ts';
import { SecondsLeft } from '../../ui/countdown.tsx';
import { fitted } from '../../ui/wording.ts';
import { castOf, endingOf } from '../wording.ts';
import './duel.css';
import { fittedInTwo } from './scene.tsx';

type Props = { readonly view: PartyView; readonly bouts: readonly BoutView[] };

/** Up to four matches, large enough to follow from across a room. */
export function Duels({ view, bouts }: Props): JSX.Element {
  const alone = bouts.length === 1;
  return (
    <ul
      class={alone ? 'duels alone' : 'duels'}
      aria-label="Matches now"
      style={{ '--rows': bouts.length }}
    >
      {bouts.map((bout) => (
        <Duel key={bout.players.join()} view={view} bout={bout} sound={alone} />
      ))}
    </ul>
  );
}

type DuelProps = { readonly view: PartyView; readonly bout: BoutView; readonly sound: boolean };

function Duel({ view, bout, sound }: DuelProps): JSX.Element {
  const { names } = castOf(view, bout);
  const { score = [0, 0], startsAt, winner = null } = bout;
  const last = endingOf(bout) ? undefined : bout.last;
  const caption = captionOf(view, bout);

  return (
    <li class="duel">
      {cornersFor(null).map(({ seat, side }) => (
        <div key={side} class={`duel-side ${side}`}>
          <bdi style={fittedInTwo(names[seat])}>{names[seat]}</bdi>
          <b key={score[seat]}>{score[seat]}</b>
          {winner === seat && <mark>Winner</mark>}
        </div>
      ))}
      <div class="duel-act">
        {last ? (
          <Act
            key={last.round}
            ruleSet={getRuleSet(view.rules)}
            moves={last.moves}
            play
            sound={sound}
          />
        ) : (
          <div class="duel-backs" aria-hidden="true">
            <span class="left">?</span>
            <span class="right">?</span>
          </div>
        )}
      </div>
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
  if (state === 'over' && winner === null) return 'No contest';
  if (ending && winner !== null) return `${nameIn(cast, winner)} wins ${ending}`;
  return last ? `${describeRound(view.rules, last, cast)}!` : 'Picking…';
}
