import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, LONGEST_LINE, splitLines } from './lines.ts';

const linesOf = (chunks) => Readable.from(splitLines(decode(Readable.from(chunks)))).toArray();

test('lines are the same whatever ends them, and wherever the chunks are cut', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', ' ', 'é', '🐒'), minLength: 1 });
  const ending = fc.constantFrom('\n', '\r\n', '\r');
  const law = fc.asyncProperty(fc.array(line), ending, fc.nat(4), async (lines, end, extra) => {
    const bytes = Buffer.from(lines.map((each) => each + end).join(''));
    const chunks = [];
    for (let at = 0; at < bytes.length; at += extra + 1) {
      chunks.push(bytes.subarray(at, at + extra + 1));
    }
    expect(await linesOf(chunks)).toEqual(lines);
  });
  await fc.assert(law, { seed: 1 });
});

test('an endless line is cut and marked, and the next is whole', async () => {
  const spaces = Array.from({ length: 100 }, () => Buffer.alloc(65_536, ' '));
  expect(await linesOf([Buffer.from('rock'), ...spaces, Buffer.from('x\npaper')])).toEqual([
    `${'rock'.padEnd(LONGEST_LINE)}…`,
    'paper',
  ]);
});
