import { REACTIONS, type Reaction } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { server } from '../device/server.ts';
import { Icon } from '../ui/icon.tsx';
import { CheerPicture, WORDS } from './pictures.tsx';
import { cheersMuted, toggleCheers, toggleLabel, type Audience } from './reactions.ts';

export function Buttons({ audience }: { readonly audience: Audience }): JSX.Element {
  // A cheer that is late or over the limit is not worth a retry, or a word.
  function cheer(reaction: Reaction): void {
    if ('room' in audience) server().tell('room:react', { ...audience, reaction });
    else server().tell('party:react', { ...audience, reaction });
  }

  return (
    <>
      {!cheersMuted.value &&
        REACTIONS.map((reaction) => (
          <button
            key={reaction}
            class="cheer"
            title={WORDS[reaction]}
            data-repeatable
            onClick={() => cheer(reaction)}
          >
            <CheerPicture reaction={reaction} />
          </button>
        ))}
      <button key="toggle" class="cheer quiet" title={toggleLabel()} onClick={toggleCheers}>
        {!cheersMuted.value && <Icon name="close" />}
        <span class={cheersMuted.value ? '' : 'spoken-only'}>{toggleLabel()}</span>
      </button>
    </>
  );
}
