import { expect, test } from 'vitest';
import { scripted, transcript } from '../testing/dialogues.ts';
import { playMrpnz } from './mrpnz.ts';

const FIRST = 'Player 1 enter a number 1-5 for Monkey, Robot, Pirate, Ninja, or Zombie:\n';
const SECOND = 'Player 2 enter a number 1-5 for Monkey, Robot, Pirate, Ninja, or Zombie:\n';
const AGAIN = 'Would you like to play again?\n';
const TIE = `${FIRST}${SECOND}Nobody wins\n${AGAIN}`;

const play = (input, computer = null) =>
  transcript((terminal) => playMrpnz(terminal, computer), input);

test('each player is asked until they give a valid choice', async () => {
  expect(await play('9\n1\n\n1.5\n4\nno\n')).toBe(
    FIRST +
      'Invalid choice, Player 1. Enter a number 1-5:\n' +
      SECOND +
      'Invalid choice, Player 2. Enter a number 1-5:\n'.repeat(2) +
      'Monkey fools Ninja. Player 1 wins!\n' +
      AGAIN,
  );
});

test('a move may be given by its name, and Player 2 can win', async () => {
  expect(await play(' PIRATE \nninja\n')).toBe(
    `${FIRST}${SECOND}Ninja karate chops Pirate. Player 2 wins!\n${AGAIN}`,
  );
});

test.each(['YES', 'Yes', 'y', 'yeah', ' Yep! ', 'yes please'])('"%s" plays again', async (yes) => {
  expect(await play(`2\n2\n${yes}\n5\n5\n`)).toBe(TIE + TIE);
});

test.each(['no', '', 'yellow', 'maybe', '1'])('"%s" quits', async (other) => {
  expect(await play(`2\n2\n${other}\n5\n5\n`)).toBe(TIE);
});

test('the input may end between the two picks', async () => {
  expect(await play('3\n')).toBe(FIRST + SECOND);
});

test("a computer's choice takes the place of Player 2's prompt", async () => {
  expect(await play('1\n', scripted('mrpnz', 'ninja'))).toBe(
    `${FIRST}Player 2 chooses Ninja\nMonkey fools Ninja. Player 1 wins!\n${AGAIN}`,
  );
});
