import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fullRoom } from '../../../../packages/game/src/testing/rooms.ts';
import { roomKind } from './document.ts';

const activeAt = (time) => ({ ...fullRoom(), activeAt: time });

test('a room is swept after it expires, within a minute and a hundredth of its lifetime', () => {
  const law = fc.property(fc.nat(), fc.integer({ min: 1, max: 1e7 }), (time, roomSeconds) => {
    const [room, kind] = [activeAt(time), roomKind({ roomSeconds })];
    const delay = kind.dueAt(room) - kind.expiresAt(room);
    expect(delay).toBeGreaterThanOrEqual(0);
    expect(delay).toBeLessThan(Math.min(60_000, roomSeconds * 10));
  });
  fc.assert(law, { seed: 1 });
});

test('picks within one minute leave the time of the sweep where it was', () => {
  const kind = roomKind({ roomSeconds: 86_400 });
  expect(kind.dueAt(activeAt(1000))).toBe(kind.dueAt(activeAt(59_000)));
});
