import { newSecret } from '@moropinzee/client';
import type { RoomView } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hidePick } from '../device/preferences.ts';
import { forget } from '../device/recents.ts';
import { shareLink } from '../device/server.ts';
import { Qr } from '../shell/parts.ts';
import { redirect } from '../shell/router.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { LinkField } from '../ui/link-field.tsx';
import { Menu } from '../ui/menu.tsx';
import { NameField } from '../ui/name-field.tsx';
import { Switch } from '../ui/switch.tsx';
import { FREEING } from './away.tsx';
import { command } from './command.ts';

type Props = { readonly view: RoomView };

export function RoomMenu({ view }: Props): JSX.Element {
  const inMatch = { room: view.id, match: view.match };
  const playing = view.phase === 'playing';

  function left(): void {
    forget(view.id);
    redirect('');
  }

  return (
    <Menu title="Your seat">
      {(close) => (
        <>
          {view.kind === 'friend' && (
            <NameField onRename={(name) => command('room:rename', { room: view.id, name })} />
          )}
          <HidePickSwitch />
          {view.kind !== 'party' && <ContinueElsewhere view={view} />}
          {playing && (
            <ConfirmButton
              label="Resign"
              warning="Your opponent wins this match."
              onConfirm={() => command('room:resign', inMatch, close)}
            />
          )}
          {view.host === view.you && view.phase !== 'waiting' && (
            <ConfirmButton
              label="Free the seat"
              warning={FREEING}
              onConfirm={() => command('room:free', inMatch, close)}
            />
          )}
          {view.kind !== 'party' && (
            <ConfirmButton
              label="Leave the room"
              warning={playing ? 'Leaving now resigns the match.' : 'You give up your seat.'}
              onConfirm={() => command('room:leave', inMatch, left)}
            />
          )}
        </>
      )}
    </Menu>
  );
}

export function HidePickSwitch(): JSX.Element {
  return (
    <Switch
      label="Hide my pick"
      hint="For a shared screen. Pick by key, and nothing shows which. It hides the invite too."
      on={hidePick.value}
      onChange={(on) => (hidePick.value = on)}
    />
  );
}

function ContinueElsewhere({ view }: Props): JSX.Element {
  const [ticket, setTicket] = useState<string | null>(null);

  function issue(): void {
    const fresh = newSecret();
    command('room:handover', { room: view.id, ticket: fresh }, () => setTicket(fresh));
  }

  if (ticket === null || hidePick.value) {
    return (
      <div class="field">
        <button
          class="button"
          aria-disabled={hidePick.value}
          onClick={() => hidePick.value || issue()}
        >
          Continue on another device
        </button>
        <p class="quiet">
          {hidePick.value && 'Not while the screen is shared: the link is private.'}
        </p>
      </div>
    );
  }

  // A fragment is never sent to a server, so no log or link preview sees the ticket.
  const url = shareLink(`g/${view.id}#${ticket}`);
  return (
    <div class="invitation">
      <div class="qr">
        <Qr url={url} />
      </div>
      <p class="quiet">
        Keep this to yourself: whoever opens it plays as you. It works once, and only for a few
        minutes.
      </p>
      <LinkField label="Private link" url={url} />
    </div>
  );
}
