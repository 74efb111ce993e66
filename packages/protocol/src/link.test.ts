import { seededRandom } from '@moropinzee/rules';
import { expect, test } from 'vitest';
import { generateCode, readCode, readLink, readPath, readReference, readTicket } from './index.ts';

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
  ['Look:https://game.test/w/abc', 'https://game.test/'],
  ['[game.test/w/abc]', 'http://game.test/'],
  ['«https://game.test/w/abc»', 'https://game.test/'],
  ['http://[::1]:3000/w/abc', 'http://[::1]:3000/'],
  ['/w/abc', null],
])('the link %s is on the server %s', (typed, server) => {
  expect(readLink(typed)).toEqual({ server, page: 'w', key: 'abc' });
});

const STUCK = [
  '.',
  ',',
  ')',
  ').',
  ']',
  '>',
  '!',
  '…',
  '"',
  '”',
  "'s",
  '*',
  '。来玩',
  '&fbclid=x1',
];
const ENDINGS = [...STUCK, ...STUCK.map(encodeURIComponent), '%29', '%2E', '%2529', '%E2%80'];

test.each([...ENDINGS, '/', '/.', '/)', '?utm_source=chat'])('links survive %s', (ending) => {
  const [id, code, ticket] = ['aB3dEfGhIjKlMnOpQrSt', 'BZGS7K', 'V1StGXR8_Z5jdHi6B-myT'];
  for (const [page, key] of Object.entries({ r: code, p: code, w: id, g: id })) {
    const reference = key === id ? { id } : { code };
    expect(readReference(`https://game.test/${page}/${key}${ending}`)).toEqual(reference);
    expect(readReference(key + ending)).toEqual(reference);
    expect(readPath(`${page}/${key}${ending}`)).toEqual({ page, key });
  }
  expect(readTicket(`https://game.test/g/${id}#${ticket}${ending}`)).toBe(ticket);
  expect(readPath(`computer${ending}`).page).toBe('computer');
});

test.each(['', ').', '%22', '%E2%80%A6'])('the path %j is the home page', (path) =>
  expect(readPath(path)).toEqual({ page: '', key: '' }),
);

test('a path keeps a mistyped code, so that it can be corrected', () =>
  expect(readPath('R/BAGS7K).')).toEqual({ page: 'r', key: 'BAGS7K' }));

test('generated codes read back as themselves, with no vowel, look-alike or rude run', () => {
  const random = seededRandom(1);
  const codes = Array.from({ length: 20_000 }, () => generateCode(random));
  expect(codes.filter((code) => readCode(code) !== code)).toEqual([]);
  expect(codes.filter((code) => /[AEIOUYL0-68]|FCK|SH[T7]|KKK|CN[T7]/.test(code))).toEqual([]);
});
