import type { Reaction } from '@moropinzee/protocol';
import { isFlag, remembered } from '../device/preferences.ts';
import { stored } from '../device/storage.ts';

/** Reactions are comic-book words, so they look the same on every device. */
export const WORDS: Readonly<Record<Reaction, string>> = {
  clap: 'Bravo!',
  fire: 'Hot!',
  laugh: 'Ha!',
  gasp: 'Gasp!',
  heart: 'Love!',
};

export const cheersMuted = remembered(stored('cheers-muted', isFlag), false);
