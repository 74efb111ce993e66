import { expect, test } from 'vitest';
import { HAS_PSEUDO_TERMINAL, run, startOnTerminal } from '../testing/processes.ts';

const simulate = (line) => run(['simulate', ...line.split(' ')]);

test('the report gives the counts, the win rate, its interval and what that means', async () => {
  expect(await simulate('rps --rounds 3,001 --player cycle --vs Rock')).toEqual({
    code: 0,
    errors: '',
    output:
      'Rock-Paper-Scissors: cycle against rock, 3,001 rounds\n' +
      'Wins:     1,000\n' +
      'Losses:   1,000\n' +
      'Ties:     1,001\n' +
      'Win rate: 50.00% of the decided rounds (95% interval: 47.81% to 52.19%)\n' +
      'The interval includes 50%, so this run shows no advantage for either side.\n',
  });
});

test('a fixed move wins half the decided rounds against random, and a seed repeats the run', async () => {
  const line = '--rounds 100000 --player ninja --seed 0 --json';
  const [first, second] = await Promise.all([simulate(line), simulate(line)]);
  const { rounds, wins, losses, ties, winRate } = JSON.parse(first.output);

  expect([rounds, wins + losses + ties]).toEqual([100_000, 100_000]);
  expect(winRate).toBe(wins / (wins + losses));
  expect(winRate).toBeCloseTo(0.5, 2);
  expect(second.output).toBe(first.output);
});

test.runIf(HAS_PSEUDO_TERMINAL)(
  'a long run shows a progress bar, and Ctrl-C reports the rounds so far',
  async () => {
    const long = startOnTerminal('moropinzee simulate --rounds 1000000000000 --player copy --json');
    await long.sees('░ 0%');
    long.type('\x03');

    const { code, output } = await long.ended;
    const { rounds } = JSON.parse(output.slice(output.indexOf('{')));
    expect(code).toBe(130);
    expect(rounds).toBeGreaterThan(0);
  },
);
