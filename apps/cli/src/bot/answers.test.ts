import { getRuleSet } from '@moropinzee/rules';
import { expect, test } from 'vitest';
import { transcript } from '../testing/dialogues.ts';
import { start } from '../testing/processes.ts';
import { answerLines } from './answers.ts';

/** The answers of a player that cycles through the moves, and the rounds of each of its games. */
async function converse(input) {
  const games = [];
  function newPlayer() {
    const rounds = [];
    games.push(rounds);
    return { pick: () => rounds.length % 3, observe: (...round) => rounds.push(round) };
  }
  const talk = (terminal) => answerLines(terminal, getRuleSet('rps'), newPlayer);
  const answers = (await transcript(talk, input)).split('\n').slice(0, -1);
  return { answers, games: games.filter((rounds) => rounds.length > 0) };
}

test("one name is the opponent's move against the last answer, and new starts afresh", async () => {
  expect(await converse('new\nscissors\n Rock \r\nNEW\npaper')).toEqual({
    answers: ['rock', 'paper', 'scissors', 'rock', 'paper'],
    games: [
      [
        [0, 2],
        [1, 0],
      ],
      [[0, 1]],
    ],
  });
});

test("two names are the bot's side and then the opponent's", async () => {
  const { games } = await converse('scissors paper\nPaper,\trock\n');
  expect(games).toEqual([
    [
      [2, 1],
      [1, 0],
    ],
  ]);
});

test.each(['spock', '', 'rock towel', 'rock rock rock', 'new rock'])(
  'the bad line "%s" gets one error that names it, and changes nothing',
  async (line) => {
    expect(await converse(`new\n${line}\npaper\n`)).toEqual({
      answers: ['rock', expect.stringMatching(`^error: line 2, "${line}", `), 'paper'],
      games: [[[0, 1]]],
    });
  },
);

test('the command answers each line at once, and the Learner comes to beat a habit', async () => {
  const bot = start(['bot', 'rps', '--seed', '0']);
  for (const line of ['new', ...Array(30).fill('rock')]) {
    bot.type(`${line}\n`);
    await bot.sees('\n');
  }
  bot.child.stdin.end();

  const { code, output } = await bot.ended;
  expect(code).toBe(0);
  expect(output).toMatch(/^((rock|paper|scissors)\n){31}$/);
  expect(output.match(/paper/g).length).toBeGreaterThan(20);
});
