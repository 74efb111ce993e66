import type { RuleSet } from '../rule-set.ts';

export const mrpnz: RuleSet = {
  id: 'mrpnz',
  name: 'Monkey-Robot-Pirate-Ninja-Zombie',
  shortName: 'Moropinzee',
  chant: ['Mo', 'Ro', 'Pinzee'],
  inventedBy: 'Mark A. Rayner',
  moves: [
    { id: 'monkey', name: 'Monkey', key: 'm' },
    { id: 'robot', name: 'Robot', key: 'r' },
    { id: 'pirate', name: 'Pirate', key: 'p' },
    { id: 'ninja', name: 'Ninja', key: 'n' },
    { id: 'zombie', name: 'Zombie', key: 'z' },
  ],
  rules: [
    ['monkey', 'fools', 'ninja'],
    ['monkey', 'unplugs', 'robot'],
    ['robot', 'chokes', 'ninja'],
    ['robot', 'crushes', 'zombie'],
    ['pirate', 'drowns', 'robot'],
    ['pirate', 'skewers', 'monkey'],
    ['ninja', 'karate chops', 'pirate'],
    ['ninja', 'decapitates', 'zombie'],
    ['zombie', 'eats', 'pirate'],
    ['zombie', 'savages', 'monkey'],
  ],
};
