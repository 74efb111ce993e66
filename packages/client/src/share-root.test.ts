import { expect, test } from 'vitest';
import { shareRoot } from './share-root.ts';

test.each([
  ['http://localhost:3000/', { networkHost: '192.0.2.7' }, 'http://192.0.2.7:3000/'],
  ['http://localhost:3000/', { publicUrl: 'https://games.example/' }, 'https://games.example/'],
  ['http://game.test/rps', { networkHost: '192.0.2.7' }, 'http://game.test/rps/'],
  ['http://localhost:3000/', null, 'http://localhost:3000/'],
])('from %s, greeted with %j, links begin %s', (server, hello, root) => {
  expect(shareRoot(server, hello)).toBe(root);
});
