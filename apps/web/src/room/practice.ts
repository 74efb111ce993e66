import { useState } from 'preact/hooks';
import { clearSlot } from '../local/slots.ts';

const QUERY = '?computer';

export type Practice = {
  readonly on: boolean;
  /** For the address bar, so that a refresh comes back to the same game. */
  readonly query: string;
  readonly start: () => void;
  readonly stop: () => void;
};

/** A game against the computer that lasts only as long as the wait for a person. */
export function usePractice(waiting: boolean): Practice {
  const [wanted, setWanted] = useState(location.search === QUERY);
  if (wanted && !waiting) setWanted(false);
  const on = wanted && waiting;
  return {
    on,
    query: on ? QUERY : '',
    start() {
      clearSlot('practice');
      setWanted(true);
    },
    stop: () => setWanted(false),
  };
}
