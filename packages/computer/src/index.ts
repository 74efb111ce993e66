export * from './characters/index.ts';
export * from './interval.ts';
export * from './learner/index.ts';
export * from './memory.ts';
export * from './player.ts';
export * from './simple-strategies.ts';
export * from './simulation.ts';
export * from './strategies.ts';
