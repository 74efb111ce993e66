import { expect, test } from 'vitest';
import { scripted, transcript } from '../testing/dialogues.ts';
import { playRpsls } from './rpsls.ts';

const OPENING = "Let's play Rock, Paper, Scissors, Lizard, Spock!\nEnter your choice: ";
const AGAIN = 'Play again? Enter yes or no: ';

const play = (input, ...moves) =>
  transcript((terminal) => playRpsls(terminal, scripted('rpsls', ...moves)), input);

test('an illegal move and an invalid response are asked for again', async () => {
  expect(await play('Towel\nlizard\nwhatever\ny\nno\n', 'paper')).toBe(
    OPENING +
      'Illegal choice: Towel\n' +
      'Re-enter your play: Computer chooses Paper\n' +
      'Lizard eats Paper. You win!!\n' +
      AGAIN +
      'Sorry, that response is invalid. Enter yes or no: '.repeat(2) +
      'Number of games played: 1\n' +
      'You won: 1 times!\n' +
      'Computer won: 0 times!\n' +
      'There were: 0 tie games!\n' +
      'Thanks for playing\n',
  );
});

test('yes starts again from the first line, and the end of the input brings the report', async () => {
  const tie = `${OPENING}Computer chooses Spock\nIt's a tie!\n${AGAIN}`;
  expect(await play('SCISSORS\nYES\nSpock\nyes\nspock\nYes\n', 'rock', 'spock', 'spock')).toBe(
    `${OPENING}Computer chooses Rock\nRock crushes Scissors. Computer wins!!\n${AGAIN}` +
      tie.repeat(2) +
      OPENING +
      'Number of games played: 3\n' +
      'You won: 0 times!\n' +
      'Computer won: 1 times!\n' +
      'There were: 2 tie games!\n' +
      'Thanks for playing\n',
  );
});

test('an illegal choice is repeated without its power over the terminal', async () => {
  expect(await play('\x1b[2J\x9b1m\u202eTowel\x07\r\n')).toContain(
    'Illegal choice: �[2J�1m�Towel�\n',
  );
});
