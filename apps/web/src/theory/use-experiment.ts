import type { Simulation } from '@moropinzee/computer';
import { roundsIn, type Tally } from '@moropinzee/rules';
import { useEffect, useState } from 'preact/hooks';

/** The tally is recorded this many times, evenly along the chart's logarithmic axis. */
const SAMPLES = 180;
export const FIRST_SAMPLE = 10;

/** The simulation gets this much of each frame, so the page never freezes. */
const FRAME_BUDGET_MS = 8;
const SLICE = 20;

export type Experiment = { readonly simulation: Simulation; readonly rounds: number };

/** The tallies so far. There is at most one more each frame, so that the line is seen to settle. */
export function useExperiment(experiment: Experiment | null): readonly Tally[] {
  const [samples, setSamples] = useState<readonly Tally[]>([]);

  useEffect(() => {
    if (!experiment) return undefined;
    const { simulation, rounds } = experiment;
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const taken: Tally[] = [];
    let frame = requestAnimationFrame(work);

    function work(): void {
      const stopAt = performance.now() + FRAME_BUDGET_MS;
      while (taken.length <= SAMPLES && performance.now() < stopAt) {
        const target = Math.round(
          FIRST_SAMPLE * (rounds / FIRST_SAMPLE) ** (taken.length / SAMPLES),
        );
        const missing = target - roundsIn(simulation.tally());
        simulation.play(Math.min(missing, SLICE));
        if (missing > SLICE) continue;
        taken.push(simulation.tally());
        if (!calm) break;
      }
      setSamples([...taken]);
      if (taken.length <= SAMPLES) frame = requestAnimationFrame(work);
    }
    return () => cancelAnimationFrame(frame);
  }, [experiment]);

  return samples;
}
