import type { PartyView, QueueView } from '@moropinzee/protocol';
import { count } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { Bout } from '../bout.tsx';
import { JoinSign } from '../join-sign.tsx';
import { describeBout, nameOf } from '../wording.ts';
import type { BoardProps, Format, StandingsProps } from './format.ts';

const NEXT_IN_LINE = 3;

export const WINNER_STAYS: Format = {
  Standings,
  Board,
  Feat,
  dwellsOnResults: false,
  joinLate: 'I’m playing too',
  back: 'Back to the queue',
  stop: {
    command: 'party:end',
    label: 'End the party',
    warning: 'The longest streak is champion.',
  },
  describeWait,
};

function Standings({ view, onWatch }: StandingsProps): JSX.Element {
  const { queue, phase } = view;
  return (
    <>
      {queue?.bout && <Bout view={view} bout={queue.bout} onWatch={onWatch} />}
      {queue && phase === 'playing' && <Queue view={view} queue={queue} />}
    </>
  );
}

function Board({ view }: BoardProps): JSX.Element | null {
  const { queue, phase, code } = view;
  if (!queue || phase !== 'playing') return null;
  return (
    <div class="stack">
      {code && <JoinSign code={code} />}
      <Queue view={view} queue={queue} most={NEXT_IN_LINE} />
    </div>
  );
}

function Feat({ view: { queue } }: StandingsProps): JSX.Element | null {
  return queue?.longest ? <p>Longest streak: {count(queue.longest.wins, 'win')}</p> : null;
}

function describeWait({ queue }: PartyView, you: string): string {
  const place = queue?.line.indexOf(you) ?? -1;
  if (place < 0) return 'Waiting for a challenger.';
  return place === 0 ? 'You play the winner.' : `You are number ${place + 1} in the queue.`;
}

type QueueProps = {
  readonly view: PartyView;
  readonly queue: QueueView;
  /** How many of the line to name, where it cannot scroll. */
  readonly most?: number;
};

/** The streaks, and who is next. */
function Queue({ view, queue, most = Infinity }: QueueProps): JSX.Element {
  const { holder, streak, longest, line, previous } = queue;
  return (
    <section class="panel stack queue" aria-label="Queue">
      <dl>
        <div>
          <dt>Staying on</dt>
          <dd>
            <bdi class="one-line" translate={!holder}>
              {holder ? nameOf(view, holder) : 'Nobody yet'}
            </bdi>
            {streak > 0 && <b>{count(streak, 'win')}</b>}
          </dd>
        </div>
        <div>
          <dt>Longest streak</dt>
          <dd>
            <bdi class="one-line" translate={!longest}>
              {longest ? nameOf(view, longest.person) : 'Nobody yet'}
            </bdi>
            {longest && <b>{count(longest.wins, 'win')}</b>}
          </dd>
        </div>
      </dl>
      {previous && <p>{describeBout(view, previous)}</p>}
      {line.length > 0 && (
        <>
          <h2>Up next</h2>
          <ol class="people">
            {line.slice(0, most).map((person, index) => (
              <li key={person} class={person === view.you ? 'you' : ''}>
                {index + 1}. <bdi class="one-line">{nameOf(view, person)}</bdi>
              </li>
            ))}
            {line.length > most && <li>and {line.length - most} more</li>}
          </ol>
        </>
      )}
    </section>
  );
}
