import type { PartyView } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { playerName } from '../device/preferences.ts';
import { command } from '../shell/command.ts';
import { NameField } from '../ui/name-field.tsx';
import type { ViewProps } from './formats/format.ts';
import { formatOf } from './formats/index.ts';
import { PauseButton } from './hosting/controls.tsx';

export function join(code: string): void {
  command('party:join', { code, name: playerName.value });
}

export function HostActions({ view }: ViewProps): JSX.Element {
  const { id, edition, phase } = view;
  const starting = phase === 'lobby';
  return (
    <div class="row hall-actions">
      {phase === 'playing' ? (
        <PauseButton view={view} />
      ) : (
        <button
          class="button primary"
          aria-disabled={starting && view.headcount < 2}
          onClick={() => command(starting ? 'party:start' : 'party:again', { party: id, edition })}
        >
          {starting ? 'Start' : 'Again'}
        </button>
      )}
      <BigScreenLink view={view} />
    </div>
  );
}

export function BigScreenLink({ view }: ViewProps): JSX.Element {
  return (
    <a class="button" href={`w/${view.id}`} target="_blank">
      Open the big screen
    </a>
  );
}

/** The way in for the host, for whoever only watched so far, and for one who sits a queue out. */
export function JoinIn({ view, code }: ViewProps & { readonly code: string }): JSX.Element | null {
  const { you, hosting, removed, doorClosed } = view;
  const resting = view.people.some(({ id, status }) => id === you && status === 'resting');
  const newcomer = you === null && !removed && (hosting || !doorClosed);
  if (!resting && !newcomer) return null;

  function submit(event: Event): void {
    event.preventDefault();
    join(code);
  }

  return (
    <form class="join-in" onSubmit={submit}>
      {newcomer && !view.madeUpNames && <NameField />}
      <button class="button gold">{resting ? 'Rejoin the queue' : joinLabel(view)}</button>
    </form>
  );
}

function joinLabel(view: PartyView): string {
  if (view.phase === 'playing') return formatOf(view).joinLate;
  return view.phase === 'lobby' ? 'I’m playing too' : 'Play in the next one';
}
