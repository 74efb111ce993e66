import type { PartyPresence, PartyView, PersonView } from '@moropinzee/protocol';
import { count } from '@moropinzee/rules';
import type { JSX } from 'preact';

export function present({ people }: PartyView): PersonView[] {
  return people.filter(({ status }) => status !== 'left' && status !== 'removed');
}

export function People({
  view,
  presence,
}: {
  readonly view: PartyView;
  readonly presence: PartyPresence | null;
}): JSX.Element {
  const people = present(view);

  function noteFor(id: string): string {
    const away = presence !== null && id !== view.you && !presence.online.includes(id);
    const notes = [id === view.you && 'you', id === view.host && 'host', away && 'away'];
    return notes.filter(Boolean).join(', ');
  }

  return (
    <section class="stack" aria-label="Players">
      <h2 aria-live="polite">
        {people.length === 0 ? 'Nobody has joined yet' : count(people.length, 'player')}
      </h2>
      <ul class="people" style={{ '--crowd': people.length }}>
        {people.map(({ id, name }) => (
          <li key={id} class={id === view.you ? 'you' : ''}>
            <bdi class="one-line">{name}</bdi> {noteFor(id) && <small>{noteFor(id)}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
