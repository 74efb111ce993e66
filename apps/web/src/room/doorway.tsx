import type { RoomView } from '@moropinzee/protocol';
import { getRuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playerName } from '../device/preferences.ts';
import { server } from '../device/server.ts';
import { describePace } from '../home/settings-form.tsx';
import { LineUp } from '../rules/line-up.tsx';
import { accepted } from '../shell/notices.tsx';
import { useTitle } from '../shell/title.ts';
import { TopBar } from '../shell/top-bar.tsx';
import { NameField } from '../ui/name-field.tsx';
import { isolate } from '../ui/wording.ts';
import { command } from './command.ts';
import './room.css';

// Opening a link changes nothing, since previews and mail scanners open links too. A tap does.

type ChallengeProps = {
  readonly view: RoomView;
  readonly code: string;
  readonly onWatch: () => void;
};

export function Challenge({ view, code, onWatch }: ChallengeProps): JSX.Element {
  const [joining, setJoining] = useState(false);
  const ruleSet = getRuleSet(view.rules);
  const host = view.seats.find((seat) => seat !== null)?.name ?? '';
  useTitle(`${isolate(host)} challenges you`);

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    setJoining(true);
    accepted(await server().send('room:sit', { code, name: playerName.value }));
    setJoining(false);
  }

  return (
    <>
      <TopBar ruleSet={ruleSet} />
      <main class="poster">
        <h1 class="challenge">
          <bdi class="one-line">{host}</bdi> challenges you!
        </h1>
        <div>
          <LineUp ruleSet={ruleSet} />
          <p>
            <b>{describePace(view)}</b>
          </p>
          <Stake stake={view.stake} />
        </div>
        <form class="stack" onSubmit={(event) => void join(event)}>
          <NameField />
          <button class="button big primary" aria-busy={joining}>
            Join game
          </button>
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

export function Stake({ stake }: { readonly stake: string | null }): JSX.Element | null {
  if (stake === null) return null;
  return (
    <p class="stake" title={stake}>
      At stake: <bdi>{stake}</bdi>
    </p>
  );
}
