import type { RoomPresence, RoomView } from '@moropinzee/protocol';
import { getRuleSet, otherSeat, type Seat } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { hidePick } from '../device/preferences.ts';
import { ComputerGame } from '../local/lazy.ts';
import { command } from '../shell/command.ts';
import { showAddress } from '../shell/router.ts';
import { TopBar } from '../shell/top-bar.tsx';
import { useLasting } from '../ui/use-lasting.ts';
import { AfterMatch } from './after-match.tsx';
import { AwayStrip } from './away.tsx';
import { RoomMenu } from './menu.tsx';
import { RoomTable } from './room-table.tsx';
import { Stake } from './stake.tsx';
import { useNews } from './use-news.ts';
import { usePractice } from './use-practice.ts';
import { Waiting, WaitingNotes } from './waiting.tsx';

/** An opponent who is gone for less than this is only refreshing the page. */
const REFRESH_MS = 3000;

type Props = {
  readonly view: RoomView;
  readonly you: Seat;
  readonly presence: RoomPresence | null;
};

export function SeatedRoom({ view, you, presence }: Props): JSX.Element {
  const waiting = view.phase === 'waiting';
  const practice = usePractice(waiting);
  const offline = !waiting && presence?.online[otherSeat(you)] === false;
  // Nobody owes a stranger a wait, and the server has already taken seconds to notice the silence.
  const strangerGone = offline && view.kind === 'quick';
  const away = useLasting(offline, REFRESH_MS) || strangerGone;
  useNews(view, you, strangerGone);

  // People copy the address bar to invite, so it shows the code, unless the screen is shared.
  const path = view.code && !hidePick.value ? `r/${view.code}` : `g/${view.id}`;
  useLayoutEffect(() => showAddress(path + practice.query), [path, practice.query]);

  if (practice.on) {
    const back = (
      <button class="button small gold" onClick={practice.stop}>
        Back to the invite
      </button>
    );
    return <ComputerGame slot="practice" rules={view.rules} lead={back} />;
  }

  const canFinish = view.firstTo === null && view.phase === 'playing';
  const strip =
    away && view.phase === 'playing' ? (
      <AwayStrip view={view} you={you} />
    ) : (
      canFinish && <FinishStrip view={view} />
    );
  return (
    <>
      <TopBar ruleSet={getRuleSet(view.rules)}>
        <RoomMenu view={view} />
      </TopBar>
      <RoomTable
        view={view}
        presence={presence}
        strip={strip}
        interlude={waiting && <Waiting view={view} onPractice={practice.start} />}
        dock={<AfterMatch view={view} you={you} strangerGone={strangerGone} />}
      >
        {waiting && <WaitingNotes view={view} />}
      </RoomTable>
    </>
  );
}

function FinishStrip({ view }: { readonly view: RoomView }): JSX.Element {
  return (
    <>
      <Stake stake={view.stake} />
      <button
        class="button small"
        onClick={() => command('room:finish', { room: view.id, match: view.match })}
      >
        Finish
      </button>
    </>
  );
}
