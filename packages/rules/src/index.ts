export * from './catalogue.ts';
export * from './judge.ts';
export * from './random.ts';
export * from './rule-set.ts';
export * from './seat.ts';
export * from './tally.ts';
export * from './typed-move.ts';
export * from './wording.ts';
