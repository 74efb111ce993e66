import type { Departure } from '@moropinzee/game';
import type { RoomView } from '@moropinzee/protocol';
import { getRuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { ComputerGame } from '../local/lazy.ts';
import { cameFromWithin } from '../shell/router.ts';
import { Invitation, LocalhostNote } from '../ui/invitation.tsx';
import { useIdleFetch } from '../ui/later.tsx';
import { describePace, isolate } from '../ui/wording.ts';
import { SettingsButton } from './settings-button.tsx';

const DEPARTURES: Readonly<Record<Departure['how'], string>> = {
  left: 'has left.',
  resigned: 'left in mid-match, so you win it.',
  freed: 'no longer has a seat.',
  removed: 'no longer has a seat.',
};

export function Waiting({
  view,
  onPractice,
}: {
  readonly view: RoomView;
  readonly onPractice: () => void;
}): JSX.Element {
  const { code, departure, yourPick } = view;
  useIdleFetch(ComputerGame);
  return (
    <>
      {departure && (
        <p role="alert">
          <b>
            {isolate(departure.name)} {DEPARTURES[departure.how]}
          </b>{' '}
          This invite is new.
        </p>
      )}
      {!departure && !cameFromWithin() && (
        <p class="quiet">This is your own link. To try both sides, open it in a private window.</p>
      )}
      {code && (
        <Invitation
          title="Invite a friend"
          page="r"
          code={code}
          message={`Play me at ${getRuleSet(view.rules).name}!`}
        />
      )}
      <p class="waiting-hint">
        <span aria-live="polite">
          {yourPick ? 'Your pick is locked in.' : 'Pick now, or wait.'}
        </span>
        <button class="button small" onClick={onPractice}>
          Play the computer
        </button>
      </p>
    </>
  );
}

export function WaitingNotes({ view }: { readonly view: RoomView }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>Your room</h2>
      <p>
        {getRuleSet(view.rules).name}. {describePace(view)}.
      </p>
      <SettingsButton view={view} />
      <p class="quiet">You can close this page: the room and your pick will wait for you.</p>
      <LocalhostNote />
    </section>
  );
}
