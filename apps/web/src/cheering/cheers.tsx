import type { JSX } from 'preact';
import { extra, useExtra } from '../ui/later.tsx';
import type { Audience } from './reactions.ts';

const bursts = extra(() => import('./bursts.tsx'));

/** A room's or a party's cheers. Any that come before their pictures do are not shown. */
export function Cheers(audience: Audience): JSX.Element | null {
  const part = useExtra(bursts);
  return part && <part.Bursts {...audience} />;
}
