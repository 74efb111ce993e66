import { oneOf, type Random } from '@moropinzee/rules';
import { casesOf } from '../learner/cases.ts';
import { addOne } from '../learner/clue.ts';
import { CROWD_HABITS, OPENING_ROUNDS, type Crowd } from '../learner/crowd.ts';
import { openCasebook } from '../learner/evidence.ts';
import { habitName, type Habit } from '../learner/habit.ts';
import { forecast, startMixer } from '../learner/mixer.ts';
import type { Prior } from '../learner/prior.ts';
import { RELATIONS } from '../learner/round.ts';
import { addScaled, type Vector } from '../learner/vector.ts';
import { RECORDED_RULE_SET, type RecordedGame } from './recorded-game.ts';

type Example = { readonly signals: readonly Vector[]; readonly played: number };

/** The prior matters most in the opening, so all of that is kept, and one in so many of the rest. */
const LATER_ROUNDS_PER_EXAMPLE = 3;

const STEPS_PER_EXAMPLE = 3;

/** Of the rate used in play: there are far more rounds here than in any one game. */
const PART_OF_LEARNING_RATE = 0.2;

export function trainPrior(games: readonly RecordedGame[], random: Random): Prior {
  const crowd: Crowd = Object.fromEntries(
    CROWD_HABITS.map((habit) => [habitName(habit), countOpenings(habit, games)]),
  );
  const { slots } = openCasebook(RECORDED_RULE_SET, crowd);
  const examples = games.flatMap((game) => examplesOf(game, crowd));
  const rates = slots.map(({ learningRate }) => PART_OF_LEARNING_RATE * learningRate);
  const weights = fitWeights(examples, rates, random);
  const rounded = (index: number): number => Number((weights[index] ?? 0).toFixed(3));
  return {
    crowd,
    weights: Object.fromEntries(slots.map(({ name }, index) => [name, rounded(index)])),
  };
}

function countOpenings(habit: Habit, games: readonly RecordedGame[]): Record<number, Vector> {
  const bySituation: Record<number, number[]> = {};
  for (const game of games) {
    const opening = game.slice(0, OPENING_ROUNDS);
    for (const { key, occasions } of casesOf(RECORDED_RULE_SET, habit, opening)) {
      const counts = (bySituation[key] ??= RELATIONS.map(() => 0));
      for (const { made } of occasions) addOne(counts, made);
    }
  }
  return bySituation;
}

function examplesOf(game: RecordedGame, crowd: Crowd): Example[] {
  const casebook = openCasebook(RECORDED_RULE_SET, crowd);
  return game.flatMap(([human, computer], round) => {
    const { signals } = casebook.evidence();
    casebook.observe(human, computer);
    const kept = round < OPENING_ROUNDS || round % LATER_ROUNDS_PER_EXAMPLE === 0;
    return kept ? [{ signals, played: human }] : [];
  });
}

/** Runs the mixer over rounds drawn from everyone, and averages its weights to cancel the jitter. */
function fitWeights(examples: readonly Example[], rates: Vector, random: Random): Vector {
  const average = rates.map(() => 0);
  const mixer = startMixer(average, rates);
  const steps = STEPS_PER_EXAMPLE * examples.length;
  for (let step = 0; step < steps; step += 1) {
    const { signals, played } = oneOf(examples, random);
    mixer.learn(signals, forecast(mixer.weights, signals), played);
    addScaled(average, mixer.weights, 1 / steps);
  }
  return average;
}
