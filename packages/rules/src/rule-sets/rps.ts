import type { RuleSet } from '../rule-set.ts';

export const rps: RuleSet = {
  id: 'rps',
  name: 'Rock-Paper-Scissors',
  shortName: 'Classic',
  chant: ['Rock', 'Paper', 'Scissors'],
  inventedBy: null,
  moves: [
    { id: 'rock', name: 'Rock', key: 'r' },
    { id: 'paper', name: 'Paper', key: 'p' },
    { id: 'scissors', name: 'Scissors', key: 's' },
  ],
  rules: [
    ['rock', 'crushes', 'scissors'],
    ['scissors', 'cuts', 'paper'],
    ['paper', 'covers', 'rock'],
  ],
};
