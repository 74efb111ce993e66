import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roomExpiresAt, roomSweptAt } from './lifetime.ts';

const activeAt = (time) => ({ kind: 'friend', used: true, activeAt: time });
const lasting = (seconds) => ({ usedMs: seconds * 1000 });

test('a room is swept after it expires, within a minute and a hundredth of its lifetime', () => {
  const law = fc.property(fc.nat(), fc.integer({ min: 1, max: 1e7 }), (time, seconds) => {
    const [room, lifetimes] = [activeAt(time), lasting(seconds)];
    const delay = roomSweptAt(room, lifetimes) - roomExpiresAt(room, lifetimes);
    expect(delay).toBeGreaterThanOrEqual(0);
    expect(delay).toBeLessThan(Math.min(60_000, seconds * 10));
  });
  fc.assert(law, { seed: 1 });
});

test('picks within one minute leave the time of the sweep where it was', () => {
  const day = lasting(86_400);
  expect(roomSweptAt(activeAt(1000), day)).toBe(roomSweptAt(activeAt(59_000), day));
});
