import type { RoomView } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { playerName } from '../device/preferences.ts';
import { JoinPoster } from '../entrance/join-poster.tsx';
import { command } from '../shell/command.ts';
import { describePace, isolate } from '../ui/wording.ts';
import { Stake } from './stake.tsx';

type Props = {
  readonly view: RoomView;
  readonly code: string;
  readonly onWatch: () => void;
};

export function Challenge({ view, code, onWatch }: Props): JSX.Element {
  const host = view.seats.find((seat) => seat !== null)?.name ?? '';
  return (
    <JoinPoster
      title={`${isolate(host)} challenges you`}
      headline={
        <>
          <bdi class="challenger one-line">{host}</bdi> challenges you!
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
