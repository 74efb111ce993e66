import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from './patch.ts';

/** Few keys and few values, so that two of these have much in common. */
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 1, 2, 'a', 'b'),
    fc.array(tie('value'), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('id', 'name', 'length'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a patch turns the old value into the new one, and leaves the old one as it was', () => {
  const property = fc.property(value, value, (before, after) => {
    const original = structuredClone(before);
    const patch = JSON.parse(JSON.stringify(diff(before, after)));
    expect(patch ? applyPatch(before, patch) : before).toStrictEqual(after);
    expect(before).toStrictEqual(original);
    expect(diff(before, original)).toBeNull();
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('a field that has become undefined is deleted', () => {
  const before = { code: 'BCDFGH' };
  expect(applyPatch(before, diff(before, { code: undefined }))).toStrictEqual({});
});

test('those who stay in a list are not sent again when others go from it', () => {
  const people = (...ids) => ids.map((id) => ({ id, name: `Name ${id}` }));
  expect(diff(people(1, 2, 3, 4), people(3, 4, 5))).toEqual({ $drop: [0, 2], 2: people(5) });
});
