import { describe, expect, test } from 'vitest';
import { HAS_PSEUDO_TERMINAL, run, start, startOnTerminal } from '../testing/processes.ts';

const ROCKS = 'r\n'.repeat(40);

test('a seed, even 0, repeats the computer, and no seed does not', async () => {
  const seeds = ['0', '0', '1', '-1', '9'.repeat(30)].map((seed) => ['--seed', seed]);
  const games = await Promise.all(
    [...seeds, [], []].map((seed) => run(['play', 'rps', ...seed], ROCKS)),
  );

  expect(games.map(({ code }) => code)).toEqual(games.map(() => 0));
  expect(games[1].output).toBe(games[0].output);
  expect(new Set(games.map(({ output }) => output)).size).toBe(games.length - 1);
});

test('the chosen computer learns of a move only after its own', async () => {
  const { output } = await run(['play', 'RPS', '--vs', 'Beat-Last'], 'r\ns\np\n');
  expect(output.split('\n').slice(1, 3)).toEqual([
    "Rock-paper-scissors shoot: I'm paper, you won!",
    "Rock-paper-scissors shoot: I'm rock, you won!",
  ]);
});

test.each([
  [['rps', '--vs', 'scissors,rock,paper']],
  [['--vs', 'Scissors,', 'ROCK', 'paper', 'rps']],
  [['rps', '--vs=s,', 'r,', 'p,', '--seed', '1']],
])('%j reproduces a sample run, where a bad line uses up no move', async (options) => {
  const { output } = await run(['play', ...options], 'p\nR\nT\ns\nr\nq\n');
  expect(output.replaceAll('Rock-paper-scissors shoot: ', '').split('\n')).toEqual([
    "I'm scissors, I won!",
    "I'm rock, tied...",
    'Oops...',
    "I'm paper, you won!",
    "I'm scissors, you won!",
    'You won 2, lost 1, tied 1.',
    'You won 66.67%',
    '',
  ]);
});

test('Ctrl-C ends a game with its report', async () => {
  const game = start(['play', 'rps', '--vs', 'rock']);
  game.type('p\n');
  await game.sees('you won!');
  game.child.kill('SIGINT');

  expect(await game.ended).toMatchObject({ code: 0, errors: '' });
  expect(game.output).toMatch(/You won 1, lost 0, tied 0\.\nYou won 100\.00%\n$/);
});

test('a game ends quietly when nobody reads it any more', async () => {
  const game = start(['play', 'rps']);
  await game.sees('shoot: ');
  game.child.stdout.destroy();
  game.type(ROCKS);
  expect(await game.ended).toMatchObject({ code: 0, errors: '' });
});

describe.runIf(HAS_PSEUDO_TERMINAL)('on a real terminal', () => {
  test('picks can be corrected, and are not echoed as other answers are', async () => {
    const game = startOnTerminal('moropinzee play');
    await game.sees('Player 1 enter');
    game.type('3\x7f1\r');
    await game.sees('Player 2 enter');
    game.type('robot\x154\r');
    await game.sees('again?\r\n');
    game.type('no\r');

    expect((await game.ended).output.split('\r\n')).toEqual([
      'Player 1 enter a number 1-5 for Monkey, Robot, Pirate, Ninja, or Zombie:',
      'Player 2 enter a number 1-5 for Monkey, Robot, Pirate, Ninja, or Zombie:',
      'Monkey fools Ninja. Player 1 wins!',
      'Would you like to play again?',
      'no',
      '',
    ]);
  });

  test.each([
    ['Ctrl-C', '\x03'],
    ['Ctrl-D', '\x04'],
  ])('%s during a pick leaves the terminal as it was', async (_, key) => {
    const game = startOnTerminal('stty -g; moropinzee play; echo "code $?"; stty -g');
    await game.sees('Player 1 enter');
    game.type(key);

    const [before, , code, after] = (await game.ended).output.split('\r\n');
    expect([code, after]).toEqual(['code 0', before]);
  });
});
