import { seededRandom } from '@moropinzee/rules';
import { expect, test } from 'vitest';
import { generateCode, readCode, readLink, readReference } from './index.ts';

test.each([
  'BZGS7K',
  'bzgs7k',
  ' bzg s7k\r\n',
  'BZG-S7K',
  'BZG\u2013S7K.',
  '\uFEFF"BZGS7K"',
  'ＢＺＧＳ７Ｋ',
  '82657K',
  'http://192.168.1.5:3000/r/BZGS7K',
  'HTTPS://GAME.TEST/R/BZGS7K/',
  'game.test/rps/r/bzgs7k?utm_source=chat#top',
  'https://game.test/p/r/BZGS7K',
  'Beat me! (https://game.test/r/BZGS7K).',
  '/r/BZGS7K',
])('%j names the code', (typed) => expect(readReference(typed)).toEqual({ code: 'BZGS7K' }));

test.each(['', 'BZGS7', 'BZGS7KK', 'BAGS7K', 'https://game.test/'])('%j names nothing', (typed) =>
  expect(readReference(typed)).toBeNull(),
);

test('an id keeps its case, alone or in a watch link', () => {
  const id = 'aB3dEfGhIjKlMnOpQrSt';
  expect(readReference(` ${id}\n`)).toEqual({ id });
  expect(readReference(`https://game.test/w/${id}`)).toEqual({ id });
});

test.each([
  ['https://game.test/rps/w/abc', 'https://game.test/rps/'],
  ['localhost:3000/w/abc', 'http://localhost:3000/'],
  ['/w/abc', null],
])('the link %s is on the server %s', (typed, server) => {
  expect(readLink(typed)).toEqual({ server, page: 'w', key: 'abc' });
});

test('generated codes read back as themselves, with no vowel, look-alike or rude run', () => {
  const random = seededRandom(1);
  const codes = Array.from({ length: 20_000 }, () => generateCode(random));
  expect(codes.filter((code) => readCode(code) !== code)).toEqual([]);
  expect(codes.filter((code) => /[AEIOUYL0-68]|FCK|SH[T7]|KKK|CN[T7]/.test(code))).toEqual([]);
});
