import { setImmediate } from 'node:timers/promises';
import type { Simulation } from '@moropinzee/computer';

/** Few enough for the slowest strategy, and enough to make a look at the clock cost nothing. */
const SLICE_ROUNDS = 250;
const PAUSE_EVERY_MS = 200;

/** Plays the rounds, with pauses in which to tell the share that is done and to notice Ctrl-C. */
export async function runRounds(
  simulation: Simulation,
  rounds: number,
  stop: AbortSignal,
  onProgress: (share: number) => void,
): Promise<void> {
  let pausedAt = performance.now();
  for (let played = 0; played < rounds && !stop.aborted; played += SLICE_ROUNDS) {
    simulation.play(Math.min(SLICE_ROUNDS, rounds - played));
    if (performance.now() - pausedAt < PAUSE_EVERY_MS) continue;
    onProgress(played / rounds);
    await setImmediate();
    pausedAt = performance.now();
  }
}
