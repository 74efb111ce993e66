export type { PlayedRound } from './cases.ts';
export { learner, type Learner } from './learner.ts';
export { describeReason, type Reason } from './reason.ts';
export { findTells, type Tell } from './tells.ts';
