import { newSecret } from '@moropinzee/client';
import type { RoomView } from '@moropinzee/protocol';
import { getRuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hidePick } from '../device/preferences.ts';
import { shareLink } from '../device/server.ts';
import { LineUp } from '../rules/line-up.tsx';
import { command } from '../shell/command.ts';
import { TopBar } from '../shell/top-bar.tsx';
import { useTitle } from '../shell/use-title.ts';
import '../ui/invitation.css';
import { LinkField } from '../ui/link-field.tsx';
import { Qr } from '../ui/qr.tsx';

type Props = { readonly view: RoomView };

/** Makes the private link that brings a seat to another device. */
export function ContinueElsewhere({ view }: Props): JSX.Element {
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

/** Where that link leads. Only the tap spends its ticket, since a link preview opens it too. */
export function ContinueHere({ view, ticket }: Props & { readonly ticket: string }): JSX.Element {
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
