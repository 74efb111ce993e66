import { CODE_LENGTH, readLink, readReference } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { navigate } from '../shell/router.ts';

export function CodeForm(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);
  const id = useId();

  function open(event: Event): void {
    event.preventDefault();
    const reference = readReference(typed);
    if (!reference) return setWrong(true);
    // The room's page passes a party's code or id on to the party's.
    if ('code' in reference) return navigate(`r/${reference.code}`);
    const ticket = /#[\w-]+/.exec(typed)?.[0] ?? '';
    const page = readLink(typed)?.page;
    navigate(
      page === 'g' || page === 'p' ? `${page}/${reference.id}${ticket}` : `w/${reference.id}`,
    );
  }

  return (
    <form class="field" onSubmit={open}>
      <label class="label" for={id}>
        Join by code
      </label>
      <div class="input-row">
        <input
          id={id}
          class="input"
          placeholder="Code or link"
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={wrong}
          value={typed}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setWrong(false);
          }}
        />
        <button class="button">Go</button>
      </div>
      {wrong && (
        <p class="quiet" role="alert">
          That is not a code. A code is {CODE_LENGTH} letters and digits, with no vowels. The whole
          link works too.
        </p>
      )}
    </form>
  );
}
