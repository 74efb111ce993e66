import type { RoomPresence, RoomView } from '@moropinzee/protocol';
import { bySeat, otherSeat, type Cast, type Seat } from '@moropinzee/rules';
import type { ComponentChildren, JSX } from 'preact';
import { CheerBar } from '../cheering/cheer-bar.tsx';
import { Cheers } from '../cheering/cheers.tsx';
import { hidePick } from '../device/preferences.ts';
import { Table } from '../table/table.tsx';
import { useReveal } from '../table/use-reveal.ts';
import { Icon } from '../ui/icon.tsx';
import { isolate } from '../ui/wording.ts';
import { Ringside } from './ringside.tsx';
import { Stake } from './stake.tsx';
import { usePick } from './use-pick.ts';
import { practising } from './use-practice.ts';

type Props = {
  readonly view: RoomView;
  readonly presence: RoomPresence | null;
  readonly interlude?: ComponentChildren;
  /** Takes the stake's place under the score. */
  readonly strip?: ComponentChildren;
  readonly dock: ComponentChildren;
  /** At the top of the ringside. */
  readonly children?: ComponentChildren;
};

/** A room on the table, for a player or a spectator. */
export function RoomTable({
  view,
  presence,
  interlude,
  strip,
  dock,
  children,
}: Props): JSX.Element {
  const reveal = useReveal(`${view.id} ${view.match}`, view.last?.round ?? 0, view);
  const { pick, sending, onPick } = usePick(view);
  const { you, seats } = view;
  const cast: Cast = { names: bySeat((seat) => seats[seat]?.name ?? 'Open seat'), you };

  function noteFor(seat: Seat): string {
    if (seat === you) return 'you';
    if (!seats[seat]) return 'waiting…';
    if (seats[seat].left) return 'left';
    if (!presence) return '';
    return presence.online[seat] ? '● online' : '○ away';
  }

  const hands = bySeat((seat) => {
    if (!seats[seat]) return { picked: false, caption: 'Not here yet' };
    if (seat !== you) return { picked: seats[seat].picked, away: presence?.online[seat] === false };
    return { picked: pick !== null, caption: sending ? 'Sending…' : undefined };
  });

  return (
    <Table
      reveal={reveal}
      cast={cast}
      notes={bySeat(noteFor)}
      hands={hands}
      picker={
        you === null ? null : { pick, paused: practising.value, secret: hidePick.value, onPick }
      }
      deadline={reveal.shown.endedBy ? null : (view.deadline ?? reveal.shown.deadline)}
      strip={
        <>
          {strip || <Stake stake={view.stake} />}
          <Spectators count={presence?.spectators ?? 0} />
        </>
      }
      greeting={you !== null && pick === null ? greetingFor(view, you, presence) : undefined}
      interlude={interlude}
      dock={dock}
      cheers={you !== null && view.phase !== 'waiting' && <CheerBar audience={{ room: view.id }} />}
    >
      {children}
      <Cheers room={view.id} />
      <Ringside view={reveal.shown} cast={cast} />
    </Table>
  );
}

function greetingFor({ seats }: RoomView, you: Seat, presence: RoomPresence | null): string {
  const opponent = seats[otherSeat(you)];
  const here = opponent && presence?.online[otherSeat(you)] !== false;
  return here ? `${isolate(opponent.name)} is here. Pick!` : 'Make your pick!';
}

function Spectators({ count }: { readonly count: number }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <p class="spectators">
      <Icon name="eye" /> {count} watching
    </p>
  );
}
