import type { RuleSet } from '../rule-set.ts';

export const rpsls: RuleSet = {
  id: 'rpsls',
  name: 'Rock-Paper-Scissors-Lizard-Spock',
  shortName: 'Lizard-Spock',
  chant: ['One', 'Two', 'Shoot'],
  inventedBy: 'Sam Kass and Karen Bryla',
  moves: [
    { id: 'rock', name: 'Rock', key: 'r' },
    { id: 'paper', name: 'Paper', key: 'p' },
    { id: 'scissors', name: 'Scissors', key: 's' },
    { id: 'lizard', name: 'Lizard', key: 'l' },
    { id: 'spock', name: 'Spock', key: 'k' },
  ],
  rules: [
    ['scissors', 'cuts', 'paper'],
    ['paper', 'covers', 'rock'],
    ['rock', 'crushes', 'lizard'],
    ['lizard', 'poisons', 'spock'],
    ['spock', 'smashes', 'scissors'],
    ['scissors', 'decapitates', 'lizard'],
    ['lizard', 'eats', 'paper'],
    ['paper', 'disproves', 'spock'],
    ['spock', 'vaporizes', 'rock'],
    ['rock', 'crushes', 'scissors'],
  ],
};
