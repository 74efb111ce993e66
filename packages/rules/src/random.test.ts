import { expect, test } from 'vitest';
import { randomFromWords, seededRandom } from './index.ts';

const draw = (random, count) => Array.from({ length: count }, () => random(5));

test('a word that would bias the result is drawn again', () => {
  const words = [2 ** 32 - 1, 7];
  expect(randomFromWords(() => words.shift())(5)).toBe(2);
});

test('a seed repeats its own sequence and no other', () => {
  expect(draw(seededRandom(7), 30)).toEqual(draw(seededRandom(7), 30));
  expect(draw(seededRandom(7), 30)).not.toEqual(draw(seededRandom(8), 30));
  expect(draw(seededRandom(7), 30)).not.toEqual(draw(seededRandom(7 + 2 ** 32), 30));
});

test('seeded pairs of draws are spread evenly', () => {
  const random = seededRandom(1);
  const counts = Array(25).fill(0);
  for (let pair = 0; pair < 50_000; pair++) counts[random(5) * 5 + random(5)]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
  expect(chiSquared).toBeLessThan(51.2); // the 99.9th percentile at 24 degrees of freedom
});
