import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ServerClock } from './server-clock.ts';

const HOUR = 3_600_000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function clockAt(serverTime) {
  const askServer = vi.fn();
  const clock = new ServerClock(askServer);
  clock.set(serverTime);
  return { clock, askServer };
}

test('the clock runs on from the time that the server gave, and asks for nothing', () => {
  const { clock, askServer } = clockAt(5000);
  vi.advanceTimersByTime(HOUR);
  expect(clock.now()).toBe(5000 + HOUR);
  expect(askServer).not.toHaveBeenCalled();
});

test.each([HOUR, -HOUR])(
  'a jump of %i ms in the date moves nothing, and is checked once',
  (jump) => {
    const { clock, askServer } = clockAt(5000);
    vi.setSystemTime(Date.now() + jump);
    expect([clock.now(), clock.now()]).toEqual([5000, 5000]);
    expect(askServer).toHaveBeenCalledOnce();
  },
);
