import type { Crowd } from './crowd.ts';
import trained from './prior.json' with { type: 'json' };

/** What the Learner knows of people before a game begins. */
export type Prior = {
  readonly crowd: Crowd;
  /** The mixer's starting weights, by slot name. */
  readonly weights: Readonly<Record<string, number>>;
};

/**
 * Made by scripts/train-prior.ts from the games in Erik Brockbank and Edward Vul, "Repeated rock,
 * paper, scissors play reveals limits in adaptive sequential behavior", Cognitive Psychology 151
 * (2024). The data is under CC0 1.0.
 */
export const PRIOR: Prior = trained;
