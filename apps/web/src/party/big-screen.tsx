import { describeReach } from '@moropinzee/client';
import type { PartyPresence, PartyView } from '@moropinzee/protocol';
import { getRuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CheersToggle } from '../cheering/cheer-bar.tsx';
import { Cheers } from '../cheering/cheers.tsx';
import { shareLink } from '../device/server.ts';
import { TopBar } from '../shell/top-bar.tsx';
import { useTitle } from '../shell/use-title.ts';
import { Qr } from '../ui/qr.tsx';
import './big-screen.css';
import { Bout } from './bout.tsx';
import { BracketList, BracketTree } from './bracket.tsx';
import { Champion } from './champion.tsx';
import { Duel } from './duel.tsx';
import { featuredBouts, lastStages } from './featured.ts';
import { People } from './people.tsx';
import { Queue } from './queue.tsx';
import { describeParty } from './wording.ts';

/** The players' phones chant before they reveal, and the TV must not get there first. */
const CHANT_MS = 700;
/** Past this many matches, each gets a small card and the tree makes way for them. */
const MOST_DUELS = 8;
const NEXT_IN_LINE = 3;

type Props = { readonly view: PartyView; readonly presence: PartyPresence | null };

/** The party for a TV or a screen share. It is given a spectator's view, whoever opened it. */
export function BigScreen({ view: latest, presence }: Props): JSX.Element {
  const view = useDelayed(latest, CHANT_MS);
  const { phase, bracket, queue, code } = view;
  const featured = featuredBouts(view);
  const final = bracket?.at(-1)?.[0];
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
          {bracket && (phase === 'over' || !crowded) && (
            <BracketTree view={view} bracket={lastStages(bracket)} />
          )}
          {queue && phase === 'playing' && (
            <div class="stack">
              {code && <JoinSign code={code} />}
              <Queue view={view} queue={queue} most={NEXT_IN_LINE} />
            </div>
          )}
        </div>
        {bracket && (
          <div class="big-screen-list">
            <BracketList view={view} bracket={bracket} />
          </div>
        )}
      </main>
      <Cheers party={view.id} />
    </>
  );
}

function JoinSign({ code }: { readonly code: string }): JSX.Element {
  const home = shareLink('');
  const reach = describeReach(home);
  return (
    <section class="panel join-sign" aria-label="How to join">
      <div class="qr">
        <Qr url={shareLink(`p/${code}`)} />
      </div>
      <p>
        Scan, or go to <b translate={false}>{home.replace(/^https?:\/\/|\/$/g, '')}</b>
        {reach && ` (${reach})`}
        <span class="invite-code" translate={false}>
          {code}
        </span>
      </p>
    </section>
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
