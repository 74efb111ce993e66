import { readCode, type PartyPresence, type PartyView } from '@moropinzee/protocol';
import { count } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hidePick, playerName } from '../device/preferences.ts';
import { remember } from '../device/recents.ts';
import { useParty } from '../device/use-feed.ts';
import { useWakeLock } from '../device/use-wake-lock.ts';
import { CodeForm } from '../entrance/code-form.tsx';
import { DeadEnd } from '../entrance/dead-end.tsx';
import { JoinPoster } from '../entrance/join-poster.tsx';
import { command } from '../shell/command.ts';
import { Loading } from '../shell/loading.tsx';
import { ConnectionStatus } from '../shell/notices.tsx';
import { redirect, showAddress } from '../shell/router.ts';
import { BigScreen } from './big-screen.tsx';
import { Hall } from './hall.tsx';
import { PartyTable } from './party-table.tsx';
import './party.css';
import { present } from './people.tsx';
import { useWhereabouts } from './use-whereabouts.ts';
import { describeParty } from './wording.ts';

type Props = { readonly reference: string; readonly watch: boolean };

/** Decides what a link to a party means for this visitor. */
export function PartyScreen({ reference, watch }: Props): JSX.Element {
  const { view, presence, refusal } = useParty(reference, watch);
  useWakeLock(view !== null && (watch || view.phase !== 'over'));
  useLayoutEffect(() => {
    if (refusal?.kind === 'room') redirect(`r/${reference}`);
  }, [refusal]);

  function content(): JSX.Element {
    if (refusal?.code === 'not-found' && !refusal.kind) {
      return (
        <DeadEnd title="No such party" why="This party has expired, or never existed.">
          <CodeForm tried={reference} />
        </DeadEnd>
      );
    }
    if (refusal && !refusal.kind) return <DeadEnd title="Not just now" why={refusal.message} />;
    if (!view) return <Loading />;
    if (watch) return <BigScreen view={view} presence={presence} />;
    return <Attending view={view} presence={presence} code={view.code ?? readCode(reference)} />;
  }

  return (
    <>
      <ConnectionStatus />
      {content()}
    </>
  );
}

type AttendingProps = {
  readonly view: PartyView;
  readonly presence: PartyPresence | null;
  readonly code: string | null;
};

function Attending({ view, presence, code }: AttendingProps): JSX.Element {
  const { room, watch, backToHall } = useWhereabouts(view);
  const [onlyWatching, setOnlyWatching] = useState(false);
  const belongs = view.hosting || view.you !== null;

  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [room, view.phase]);

  useLayoutEffect(() => {
    if (!belongs) return;
    remember({ kind: 'party', id: view.id, code });
    showAddress(`p/${hidePick.value ? view.id : (code ?? view.id)}`);
  }, [belongs, code, hidePick.value]);

  // A spectator's view has the code only while a newcomer could play.
  if (!belongs && !view.removed && !onlyWatching && view.code) {
    const invite = view.code;
    return (
      <JoinPoster
        title="Join the party"
        headline="Join the party!"
        rules={view.rules}
        onJoin={() => command('party:join', { code: invite, name: playerName.value })}
        onWatch={() => setOnlyWatching(true)}
      >
        <p>
          <b>{describeParty(view)}</b>
        </p>
        <p>{count(present(view).length, 'player')} so far</p>
      </JoinPoster>
    );
  }
  if (room) return <PartyTable key={room} party={view} room={room} onBack={backToHall} />;
  return <Hall view={view} presence={presence} code={code} onWatch={watch} />;
}
