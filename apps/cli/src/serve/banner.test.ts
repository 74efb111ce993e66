import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { banner } from './banner.ts';

const localUrl = 'http://localhost:3000/';

test('the network address comes first, then the local one, then a QR code of the first', () => {
  const networkUrl = 'http://192.0.2.7:3000/';
  const text = banner({ networkUrl, localUrl });
  expect(text.match(/http\S+/g)).toEqual([networkUrl, localUrl]);
  expect(text.endsWith(renderUnicodeCompact(networkUrl, { border: 2 }))).toBe(true);
});

test('without a network address it says so, and shows no code', () => {
  const text = banner({ networkUrl: null, localUrl });
  expect(text).toContain('only this machine can reach the server');
  expect(text).not.toContain('Scan');
});
