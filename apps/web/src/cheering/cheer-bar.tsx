import { REACTIONS, type Reaction } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { server } from '../device/server.ts';
import './cheering.css';
import { cheersMuted, WORDS } from './reactions.ts';

export type Audience = { readonly room: string } | { readonly party: string };

export function CheerBar({ audience }: { readonly audience: Audience }): JSX.Element {
  // A cheer that is late or over the limit is not worth a retry, or a word.
  function cheer(reaction: Reaction): void {
    if ('room' in audience) server().tell('room:react', { ...audience, reaction });
    else server().tell('party:react', { ...audience, reaction });
  }

  return (
    <div class="cheer-bar" role="group" aria-label="Cheer">
      {!cheersMuted.value &&
        REACTIONS.map((reaction) => (
          <button
            key={reaction}
            class="button small"
            data-repeatable
            onClick={() => cheer(reaction)}
          >
            {WORDS[reaction]}
          </button>
        ))}
      <CheersToggle key="toggle" class="link quiet" />
    </div>
  );
}

export function CheersToggle({ class: look }: { readonly class: string }): JSX.Element {
  return (
    <button class={look} onClick={() => (cheersMuted.value = !cheersMuted.value)}>
      {cheersMuted.value ? 'Show cheers' : 'Hide cheers'}
    </button>
  );
}
