import { addScaled, dot, softmax, zeros, type Vector } from './vector.ts';

/** The chance of each move: a softmax over the weighted sum of the signals. */
export function forecast(weights: Vector, signals: readonly Vector[]): Vector {
  const logOdds = zeros(signals[0]?.length ?? 0);
  signals.forEach((signal, index) => addScaled(logOdds, signal, weights[index] ?? 0));
  return softmax(logOdds);
}

/** How much more weight on a signal would have raised the log-chance of the move played. */
function slope(signal: Vector, chances: Vector, played: number): number {
  return (signal[played] ?? 0) - dot(signal, chances);
}

/** Weights that start at the prior's and are fitted to one opponent, round by round. */
export type Mixer = {
  readonly weights: Vector;
  learn(signals: readonly Vector[], chances: Vector, played: number): void;
};

/** Steps are half size after this many rounds, so that the first few cannot throw the prior away. */
const WARM_UP_ROUNDS = 20;

/** Counts as experience already had, which keeps the steps of a seldom used signal small. */
const STARTING_EXPERIENCE = 30;

/** Experience fades, or the steps would shrink to nothing in a long game. */
const EXPERIENCE_KEPT = 0.999;

/** AdaGrad: a signal that has often been corrected takes smaller steps. */
export function startMixer(priorWeights: Vector, learningRates: Vector): Mixer {
  const weights = [...priorWeights];
  const experience = zeros(weights.length);
  let rounds = 0;
  return {
    weights,
    learn(signals, chances, played) {
      rounds += 1;
      const warmth = rounds / (rounds + WARM_UP_ROUNDS);
      signals.forEach((signal, index) => {
        const correction = slope(signal, chances, played);
        const gathered = EXPERIENCE_KEPT * (experience[index] ?? 0) + correction * correction;
        const step = (learningRates[index] ?? 0) / Math.sqrt(STARTING_EXPERIENCE + gathered);
        experience[index] = gathered;
        weights[index] = (weights[index] ?? 0) + warmth * step * correction;
      });
    },
  };
}
