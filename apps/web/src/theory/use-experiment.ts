import {
  LEARNER_LISTING,
  randomPlayer,
  simpleStrategiesFor,
  startSimulation,
  type Simulation,
  type Strategy,
} from '@moropinzee/computer';
import { roundsIn, seededRandom, type RuleSet, type Tally } from '@moropinzee/rules';
import { useEffect, useState } from 'preact/hooks';
import { random } from '../device/random.ts';
import { notify } from '../shell/notices.tsx';

/** The tally is recorded this many times, evenly along the chart's logarithmic axis. */
const SAMPLES = 180;
export const FIRST_SAMPLE = 10;

/** The simulation gets this much of each frame, so the page never freezes. */
const FRAME_BUDGET_MS = 8;
const SLICE = 10;

/** `player` and `opponent` are the names of strategies. */
export type Experiment = {
  readonly ruleSet: RuleSet;
  readonly player: string;
  readonly opponent: string;
  readonly rounds: number;
};

/** The tallies so far. */
export function useExperiment(experiment: Experiment): readonly Tally[] {
  const [samples, setSamples] = useState<readonly Tally[]>([]);

  useEffect(() => {
    let current = true;
    async function run(): Promise<void> {
      const simulation = await prepare(experiment);
      const taken: Tally[] = [];
      while (current && taken.length <= SAMPLES) {
        playOneFrame(simulation, experiment.rounds, taken);
        setSamples([...taken]);
        await new Promise(requestAnimationFrame);
      }
    }
    setSamples([]);
    run().catch(() => notify('The Learner could not be fetched.'));
    return () => void (current = false);
  }, [experiment]);

  return samples;
}

async function prepare({ ruleSet, player, opponent }: Experiment): Promise<Simulation> {
  return startSimulation({
    ruleSet,
    player: await strategyNamed(ruleSet, player),
    opponent: await strategyNamed(ruleSet, opponent),
    random: seededRandom(random(2 ** 32)),
  });
}

async function strategyNamed(ruleSet: RuleSet, name: string): Promise<Strategy> {
  if (name === LEARNER_LISTING.name) return (await import('@moropinzee/computer/learner')).learner;
  return simpleStrategiesFor(ruleSet).find((each) => each.name === name)?.strategy ?? randomPlayer;
}

/** Takes one sample at most, so that the line is seen to settle, unless motion is unwanted. */
function playOneFrame(simulation: Simulation, rounds: number, taken: Tally[]): void {
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const stopAt = performance.now() + FRAME_BUDGET_MS;
  while (taken.length <= SAMPLES && performance.now() < stopAt) {
    const target = Math.round(FIRST_SAMPLE * (rounds / FIRST_SAMPLE) ** (taken.length / SAMPLES));
    const missing = target - roundsIn(simulation.tally());
    simulation.play(Math.min(missing, SLICE));
    if (missing > SLICE) continue;
    taken.push(simulation.tally());
    if (!calm) return;
  }
}
