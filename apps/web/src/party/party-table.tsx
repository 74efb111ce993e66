import { FORMAT_NAMES } from '@moropinzee/game';
import type { PartyView } from '@moropinzee/protocol';
import { getRuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CheerBar } from '../cheering/cheer-bar.tsx';
import { playSound } from '../device/sound.ts';
import { useRoom } from '../device/use-feed.ts';
import { RoomTable } from '../room/room-table.tsx';
import { Loading } from '../shell/loading.tsx';
import { TopBar } from '../shell/top-bar.tsx';
import { useTitle } from '../shell/use-title.ts';
import { formatOf } from './formats/index.ts';
import { PartyMenu } from './menu.tsx';

type Props = { readonly party: PartyView; readonly room: string; readonly onBack: () => void };

/** One of the party's matches, played or watched. */
export function PartyTable({ party, room, onBack }: Props): JSX.Element {
  const { view, presence } = useRoom(room, false);
  const format = formatOf(party);
  // Worked out once: a finished bout no longer names its room, and that would give the result away.
  const [title] = useState(() => format.stageOf?.(party, room) ?? FORMAT_NAMES[party.format]);
  const playing = party.yourRoom === room;
  useTitle('Party', playing && view?.yourPick === null ? 'Your turn' : null);
  useEffect(() => {
    if (playing) playSound('arrival');
  }, []);
  if (!view) return <Loading />;

  const back = (
    <button class="button" onClick={onBack}>
      {format.back}
    </button>
  );
  return (
    <>
      <TopBar ruleSet={getRuleSet(view.rules)}>
        <PartyMenu view={party} ownRoom={playing ? view : undefined} />
      </TopBar>
      <RoomTable
        view={view}
        presence={presence}
        strip={<p>{party.paused ? 'Paused: no clock is running' : title}</p>}
        dock={
          <>
            {view.you === null && <CheerBar audience={{ room }} />}
            {back}
          </>
        }
      />
    </>
  );
}
