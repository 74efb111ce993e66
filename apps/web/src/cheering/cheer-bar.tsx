import type { JSX } from 'preact';
import { extra, useExtra } from '../ui/later.tsx';
import './cheer-bar.css';
import { toggleCheers, toggleLabel, type Audience } from './reactions.ts';

const buttons = extra(() => import('./buttons.tsx'));

/** Keeps its row while the pictures are fetched, so nothing moves when they come. */
export function CheerBar({ audience }: { readonly audience: Audience }): JSX.Element {
  const part = useExtra(buttons);
  return (
    <div class="cheer-bar" role="group" aria-label="Cheer">
      {part && <part.Buttons audience={audience} />}
    </div>
  );
}

export function CheersToggle({ class: look }: { readonly class: string }): JSX.Element {
  return (
    <button class={look} onClick={toggleCheers}>
      {toggleLabel()}
    </button>
  );
}
