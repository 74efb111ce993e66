import type { RoomPresence, RoomView } from '@moropinzee/protocol';
import { getRuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { CheerBar } from '../cheering/cheer-bar.tsx';
import { TopBar } from '../shell/top-bar.tsx';
import { useTitle } from '../shell/use-title.ts';
import { isolate } from '../ui/wording.ts';
import { RoomTable } from './room-table.tsx';
import { sceneOf } from './use-scene.ts';
import { describeDeparture } from './wording.ts';

type Props = {
  readonly view: RoomView;
  readonly presence: RoomPresence | null;
  readonly why: string;
};

export function WatchedRoom({ view, presence, why }: Props): JSX.Element {
  const { seats, departure, rules } = sceneOf(view);
  const names = seats.flatMap((seat) => (seat ? isolate(seat.name) : []));
  useTitle(`Watching ${names.join(' vs ')}`);
  return (
    <>
      <TopBar ruleSet={getRuleSet(rules)} />
      <RoomTable
        view={view}
        presence={presence}
        dock={
          <>
            <CheerBar audience={{ room: view.id }} />
            <p class="quiet">
              {departure && `${describeDeparture(departure, null)} `}
              <b>{why}</b> <a href="./">Start your own game</a>
            </p>
          </>
        }
      />
    </>
  );
}
