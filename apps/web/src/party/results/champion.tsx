import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../device/sound.ts';
import { Confetti } from '../../table/confetti.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { ViewProps } from '../formats/format.ts';
import { Name } from '../hosting/removable.tsx';
import { Stake } from '../stake.tsx';
import './results.css';

export const NO_CHAMPION = 'The party is over, with no champion.';

export function Champion({ view }: ViewProps): JSX.Element {
  const { champion, you, stake } = view;
  const last = stake !== null && view.results?.last;
  if (!champion) return <h2 class="champion">{NO_CHAMPION}</h2>;
  return (
    <div class="champion">
      <Icon name="crown" />
      <h2>
        <bdi>{champion.name}</bdi>{' '}
        <small>{champion.id === you ? 'You are the champion!' : 'is the champion!'}</small>
      </h2>
      <Stake view={view} />
      {last && (
        <p>
          Last place: <bdi>{last.name}</bdi>
          {last.tossed && ', on a coin toss'}
        </p>
      )}
      <Fanfare key={champion.id} />
    </div>
  );
}

export function Fanfare({ delay = 0 }: { readonly delay?: number }): JSX.Element {
  useEffect(() => playSound('victory', delay), []);
  return <Confetti />;
}

/** Who won the editions before this one. */
export function PastWinners({ view }: ViewProps): JSX.Element | null {
  if (view.winners.length === 0 || view.phase === 'playing') return null;
  return (
    <section class="panel stack" aria-label="Past winners">
      <h2>Past winners</h2>
      <ol class="standings">
        {view.winners.map((winner) => (
          <li key={winner.edition}>
            <span class="standing-name">
              <Name view={view} person={winner} />
            </span>
            <small>{dayOf(winner.at)}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

function dayOf(time: number): string {
  return new Date(time).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });
}
