import type { PartyView, RoomView } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { forget } from '../device/recents.ts';
import { ResignButton } from '../room/resign-button.tsx';
import { command } from '../shell/command.ts';
import { redirect } from '../shell/router.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { HidePickSwitch } from '../ui/hide-pick-switch.tsx';
import { Menu } from '../ui/menu.tsx';
import { NameField } from '../ui/name-field.tsx';
import { formatOf } from './formats/index.ts';
import { TimerChoice } from './lobby-settings.tsx';
import { present } from './people.tsx';

type Props = { readonly view: PartyView; readonly ownRoom?: RoomView | undefined };

export function PartyMenu({ view, ownRoom }: Props): JSX.Element {
  const inEdition = { party: view.id, edition: view.edition };

  function left(close: () => void): void {
    if (view.hosting && !view.standIn) return close();
    forget(view.id);
    redirect('');
  }

  return (
    <Menu title="The party">
      {(close) => (
        <>
          {view.you !== null && (
            <NameField onRename={(name) => command('party:rename', { party: view.id, name })} />
          )}
          <HidePickSwitch />
          {view.hosting && <HostControls view={view} close={close} />}
          {ownRoom?.phase === 'playing' && <ResignButton view={ownRoom} onResigned={close} />}
          {view.you !== null && (
            <ConfirmButton
              label="Leave the party"
              warning="You lose your place, and any match that you are in."
              onConfirm={() => command('party:leave', inEdition, () => left(close))}
            />
          )}
        </>
      )}
    </Menu>
  );
}

export function PauseButton({ view: { id, edition, paused } }: Props): JSX.Element {
  return (
    <button
      class={paused ? 'button primary' : 'button'}
      onClick={() => command('party:pause', { party: id, edition, paused: !paused })}
    >
      {paused ? 'Resume' : 'Pause'}
    </button>
  );
}

function HostControls({ view, close }: Props & { readonly close: () => void }): JSX.Element {
  const inEdition = { party: view.id, edition: view.edition };
  const { stop } = formatOf(view);
  return (
    <>
      {view.phase === 'playing' && (
        <>
          <PauseButton view={view} />
          <TimerChoice view={view} />
          <ConfirmButton
            label={stop.label}
            warning={stop.warning}
            onConfirm={() => command(stop.command, inEdition, close)}
          />
        </>
      )}
      <Removal view={view} />
    </>
  );
}

function Removal({ view }: Props): JSX.Element | null {
  const [chosen, setChosen] = useState('');
  const others = present(view).filter(({ id }) => id !== view.you);
  const person = others.find(({ id }) => id === chosen)?.id;
  if (others.length === 0) return null;

  return (
    <div class="input-row">
      <select
        class="input"
        aria-label="Remove someone"
        value={person ?? ''}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      >
        <option value="">Remove someone…</option>
        {others.map(({ id, name }) => (
          <option key={id} value={id} translate={false}>
            {name}
          </option>
        ))}
      </select>
      <button
        class="button"
        aria-disabled={!person}
        onClick={() =>
          person && command('party:remove', { party: view.id, edition: view.edition, person })
        }
      >
        Remove
      </button>
    </div>
  );
}
