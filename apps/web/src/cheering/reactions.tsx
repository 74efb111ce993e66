import type { Reaction } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isFlag, remembered } from '../device/preferences.ts';
import { stored } from '../device/storage.ts';
import { extra } from '../ui/later.tsx';

export const WORDS: Readonly<Record<Reaction, string>> = {
  clap: 'Bravo!',
  fire: 'Hot!',
  laugh: 'Ha!',
  gasp: 'Gasp!',
  heart: 'Love!',
};

export const cheersMuted = remembered(stored('cheers-muted', isFlag), false);

const pictures = extra(() => import('./pictures.tsx'));

/** Drawn, so that it looks the same on every device. Its word stands in until the drawing arrives. */
export function CheerPicture({ reaction }: { readonly reaction: Reaction }): JSX.Element {
  const drawn = pictures.value;
  useEffect(() => pictures.fetch(), []);
  return (
    <span class="cheer-picture">
      {drawn && <drawn.Drawing reaction={reaction} />}
      <span class={drawn ? 'spoken-only' : ''}>{WORDS[reaction]}</span>
    </span>
  );
}
