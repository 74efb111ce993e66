import type { PartyPresence, PartyView } from '@moropinzee/protocol';
import { getRuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CheersToggle } from '../cheering/cheer-bar.tsx';
import { Cheers } from '../cheering/cheers.tsx';
import { TopBar } from '../shell/top-bar.tsx';
import { useTitle } from '../shell/use-title.ts';
import './big-screen.css';
import { Bout } from './bout.tsx';
import { Champion } from './champion.tsx';
import { Duel } from './duel.tsx';
import { featuredBouts } from './featured.ts';
import { formatOf } from './formats/index.ts';
import { JoinSign } from './join-sign.tsx';
import { People } from './people.tsx';
import { describeParty } from './wording.ts';

/** The players' phones chant before they reveal, and the TV must not get there first. */
const CHANT_MS = 700;
/** Past this many matches, each gets a small card and the tree makes way for them. */
const MOST_DUELS = 8;

type Props = { readonly view: PartyView; readonly presence: PartyPresence | null };

/** The party for a TV or a screen share. It is given a spectator's view, whoever opened it. */
export function BigScreen({ view: latest, presence }: Props): JSX.Element {
  const view = useDelayed(latest, CHANT_MS);
  const { phase, code } = view;
  const { Board, Caption, finalOf } = formatOf(view);
  const featured = featuredBouts(view);
  const final = finalOf?.(view);
  const crowded = featured.length > MOST_DUELS;
  useTitle('Big screen');

  return (
    <>
      <TopBar ruleSet={getRuleSet(view.rules)}>
        <CheersToggle class="button small" />
      </TopBar>
      <main>
        <div class="big-screen">
          <h1>{view.paused ? 'Paused' : describeParty(view)}</h1>
          {phase === 'lobby' && code && <JoinSign code={code} />}
          {phase === 'lobby' && <People view={view} presence={presence} />}
          {phase === 'over' && (
            <div class="finale">
              <Champion view={view} />
              {final?.state === 'over' && (
                <ul>
                  <Duel view={view} bout={final} />
                </ul>
              )}
            </div>
          )}
          {phase === 'playing' && (
            <div class={crowded ? 'matches crowded' : 'matches'}>
              <ul aria-label="Matches now" style={layoutFor(featured.length)}>
                {featured.map((bout) =>
                  crowded ? (
                    <li key={bout.players.join()}>
                      <Bout view={view} bout={bout} />
                    </li>
                  ) : (
                    <Duel key={bout.players.join()} view={view} bout={bout} />
                  ),
                )}
              </ul>
              {featured.length === 0 && <h2>Waiting for a challenger</h2>}
            </div>
          )}
          <Board view={view} crowded={crowded} />
        </div>
        {Caption && <Caption view={view} />}
      </main>
      <Cheers party={view.id} />
    </>
  );
}

function layoutFor(matches: number): Record<string, number> {
  const columns = matches > MOST_DUELS ? Math.ceil(Math.sqrt(matches * 0.7)) : matches > 3 ? 2 : 1;
  return { '--columns': columns, '--rows': Math.max(1, Math.ceil(matches / columns)) };
}

function useDelayed<Value>(value: Value, ms: number): Value {
  const [delayed, setDelayed] = useState(value);
  useEffect(() => void setTimeout(() => setDelayed(value), ms), [value]);
  return delayed;
}
