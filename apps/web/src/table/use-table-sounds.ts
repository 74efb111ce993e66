import type { MatchView } from '@moropinzee/game';
import type { Seat } from '@moropinzee/rules';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playSound } from '../device/sound.ts';
import type { Reveal } from './use-reveal.ts';

/** Gives the table its sounds. Nothing is played for what had happened before the page opened. */
export function useTableSounds({ beat, shown }: Reveal<MatchView>, you: Seat | null): void {
  const { last, endedBy, winner } = shown;

  useLayoutEffect(() => {
    if (beat === 'chant') playSound('chant');
    if (beat !== 'landed' || !last) return;
    playSound(last.winner === null ? 'tie' : (last.moves[last.winner] ?? 'tie'));
  }, [beat, last?.round]);

  const wasOver = useRef(endedBy !== null);
  useLayoutEffect(() => {
    if (winner !== null && !wasOver.current) {
      playSound(you === null || you === winner ? 'victory' : 'defeat', 0.5);
    }
    wasOver.current = endedBy !== null;
  }, [endedBy]);
}
