import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { command } from '../../shell/command.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { isolate } from '../../ui/wording.ts';
import type { ViewProps } from '../formats/format.ts';

type Named = { readonly id: string; readonly name: string };

/** Kept apart from the lists, which change under the host's finger as people come and go. */
const tapped = signal<Named | null>(null);

/** How many this page has made, so that its lists can drop a name at once. */
export const removals = signal(0);

/** A name that whoever has the controls can tap, to remove that person. */
export function Name({ view, person }: ViewProps & { readonly person: Named }): JSX.Element {
  const name = <bdi class="one-line">{person.name}</bdi>;
  if (!view.hosting || person.id === view.you) return name;
  return (
    <button class="removable" aria-haspopup="dialog" onClick={() => (tapped.value = person)}>
      <span class="spoken-only">Remove </span>
      {name}
    </button>
  );
}

export function RemovalDialog({ view }: ViewProps): JSX.Element | null {
  const person = tapped.value;
  const close = (): void => void (tapped.value = null);
  useEffect(() => close, [view.hosting]);
  if (!person) return null;

  function removed(): void {
    removals.value += 1;
    close();
  }

  const removal = { party: view.id, edition: view.edition, person: person.id };
  return (
    <Dialog title={`Remove ${isolate(person.name)}?`} onClose={close}>
      <p>Their name leaves every screen, and they win nothing. They can still watch.</p>
      <button class="button primary" onClick={() => command('party:remove', removal, removed)}>
        Remove
      </button>
    </Dialog>
  );
}
