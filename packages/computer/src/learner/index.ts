export type { PlayedRound } from '../memory.ts';
export { learner, returningLearner, type Learner } from './learner.ts';
export { describeReason, type Reason } from './reason.ts';
export type { Talk } from './talk.ts';
export { findTells, type Tell } from './tells.ts';
