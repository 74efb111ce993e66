import { expect, test } from 'vitest';
import { scripted, transcript } from '../testing/dialogues.ts';
import { playRps } from './rps.ts';

const SHOOT = 'Rock-paper-scissors shoot: ';
const GAME =
  `${SHOOT}I'm scissors, I won!\n` +
  `${SHOOT}I'm rock, tied...\n` +
  `${SHOOT}I'm paper, you won!\n` +
  `${SHOOT}Oops...\n` +
  `${SHOOT}You won 1, lost 1, tied 1.\n` +
  'You won 50.00%\n';

const play = (input) =>
  transcript((terminal) => playRps(terminal, scripted('rps', 'scissors', 'rock', 'paper')), input);

test.each([
  ['as letters', 'p\nR\ns\nT\nq\n'],
  ['with lines after the Q', 'p\nR\ns\nT\nQ\nr\n'],
  ['with no q and no last newline', 'p\nR\ns\nT'],
  ['as names among spaces', ' Paper\nROCK \n\tscissors\n1\nquit\n'],
  ['with CRLF and a byte-order mark', '\uFEFFp\r\nR\r\ns\r\nT\r\nq\r\n'],
  ['in UTF-16', Buffer.from('\uFEFFp\r\nR\r\ns\r\nT\r\nq\r\n', 'utf16le')],
])('a game typed %s reads the same', async (_, input) => {
  expect(await play(input)).toBe(GAME);
});

test('with no decided round the rate is 0.00%', async () => {
  expect(await play('s\n')).toBe(
    `${SHOOT}I'm scissors, tied...\n${SHOOT}You won 0, lost 0, tied 1.\nYou won 0.00%\n`,
  );
});
