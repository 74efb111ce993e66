import type { RoomView } from '@moropinzee/protocol';
import { getRuleSet } from '@moropinzee/rules';
import type { ComponentChildren, JSX } from 'preact';
import { playerName } from '../device/preferences.ts';
import { describePace } from '../home/settings-form.tsx';
import { LineUp } from '../rules/line-up.tsx';
import { useTitle } from '../shell/title.ts';
import { TopBar } from '../shell/top-bar.tsx';
import { NameField } from '../ui/name-field.tsx';
import { isolate } from '../ui/wording.ts';
import { command } from './command.ts';
import './room.css';
import { Stake } from './stake.tsx';

// Opening a link changes nothing, since previews and mail scanners open links too. A tap does.

type PosterProps = {
  readonly title: string;
  readonly headline: ComponentChildren;
  readonly rules: string;
  readonly onJoin: () => void;
  readonly onWatch: () => void;
  /** The terms of the game. */
  readonly children: ComponentChildren;
};

export function JoinPoster({
  title,
  headline,
  rules,
  onJoin,
  onWatch,
  children,
}: PosterProps): JSX.Element {
  const ruleSet = getRuleSet(rules);
  useTitle(title);

  function join(event: Event): void {
    event.preventDefault();
    onJoin();
  }

  return (
    <>
      <TopBar ruleSet={ruleSet} />
      <main class="poster">
        <h1 class="challenge">{headline}</h1>
        <div>
          <LineUp ruleSet={ruleSet} />
          {children}
        </div>
        <form class="stack" onSubmit={join}>
          <NameField />
          <button class="button big primary">Join game</button>
        </form>
        <p>
          <button class="link" onClick={onWatch}>
            Just watch
          </button>
        </p>
      </main>
    </>
  );
}

type ChallengeProps = {
  readonly view: RoomView;
  readonly code: string;
  readonly onWatch: () => void;
};

export function Challenge({ view, code, onWatch }: ChallengeProps): JSX.Element {
  const host = view.seats.find((seat) => seat !== null)?.name ?? '';
  return (
    <JoinPoster
      title={`${isolate(host)} challenges you`}
      headline={
        <>
          <bdi class="one-line">{host}</bdi> challenges you!
        </>
      }
      rules={view.rules}
      onJoin={() => command('room:sit', { code, name: playerName.value })}
      onWatch={onWatch}
    >
      <p>
        <b>{describePace(view)}</b>
      </p>
      <Stake stake={view.stake} />
    </JoinPoster>
  );
}

export function Handover({
  view,
  ticket,
}: {
  readonly view: RoomView;
  readonly ticket: string;
}): JSX.Element {
  useTitle('Continue your game');
  return (
    <>
      <TopBar />
      <main class="poster">
        <h1>Continue your game</h1>
        <LineUp ruleSet={getRuleSet(view.rules)} />
        <p>This link brings your seat to this device. It works once.</p>
        <button
          class="button big primary"
          onClick={() => command('room:claim', { room: view.id, ticket })}
        >
          Continue here
        </button>
      </main>
    </>
  );
}
