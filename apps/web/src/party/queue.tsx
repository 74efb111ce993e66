import type { PartyView, QueueView } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { count } from '../ui/wording.ts';
import { describeBout, nameOf } from './wording.ts';

type Props = {
  readonly view: PartyView;
  readonly queue: QueueView;
  /** How many of the line to name, where it cannot scroll. */
  readonly most?: number;
};

/** Winner stays on: the streaks, and who is next. */
export function Queue({ view, queue, most = Infinity }: Props): JSX.Element {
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
