import { expect, test } from 'vitest';
import { getRuleSet, readMove } from './index.ts';

const rpsls = getRuleSet('rpsls');

test.each(['spock', 'SPOCK', '  Spock\r\n', '\uFEFFspock', 'ｓｐｏｃｋ', 'k', 'K', '5'])(
  '%j reads as Spock',
  (typed) => expect(readMove(rpsls, typed)?.id).toBe('spock'),
);

test.each(['', '0', '6', '1.5', 'towel', 'monkey', 'constructor'])('%j is no move', (typed) =>
  expect(readMove(rpsls, typed)).toBeUndefined(),
);
