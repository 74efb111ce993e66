import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { temporaryFolder } from '../../server/src/testing/servers.ts';
import { SUBCOMMANDS } from './subcommands.ts';
import { HAS_PSEUDO_TERMINAL, run, start, startOnTerminal } from './testing/processes.ts';

test('--version prints the version of the package', async () => {
  expect(await run(['--version'])).toEqual({
    code: 0,
    output: `${manifest.version}\n`,
    errors: '',
  });
});

test('the help has an example of every subcommand', async () => {
  const { code, output } = await run(['--help']);
  expect(code).toBe(0);
  for (const { examples } of SUBCOMMANDS) expect(output).toContain(examples[0]);
});

test.each(SUBCOMMANDS)('$name has a help of its own', async ({ name, examples }) => {
  const own = await run(['help', name]);
  expect(own.code).toBe(0);
  expect(own.output).toContain(`Usage: moropinzee ${name} [options]`);
  expect(own.output).toContain(`Examples:\n  ${examples.join('\n  ')}\n`);
});

test.each([
  ['paly', "unknown command 'paly'\n(Did you mean play?)"],
  ['--prot 4000', "unknown option '--prot'"],
  ['--port 4000 play', 'too many arguments'],
  ['play chess', 'Give mrpnz, rpsls, or rps.'],
  ['play \x1b[2J', "'�[2J'"],
  ['play rps --vs spock', "rps has no strategy 'spock'. Give random, rock, paper, scissors,"],
  ['play rps --vs rock,papr', "'papr', number 2 in the list, is not a move in rps. Give rock,"],
  ['play rps --vs beat lost', "rps has no strategy 'beat lost'."],
  ['play rps --vs ,', 'learner, or a list of moves such as rock,paper,scissors.'],
  ['bot --seed 1.5', 'Give a whole number.'],
  ['simulate --rounds 0 --player copy', 'Give a whole number from 1.'],
  ['host', "'--server <url>' not specified"],
  ['host --server ftp://127.0.0.1', 'begins with http:// or https://'],
  ['host --server 127.0.0.1 --first-to 3 --open-ended', 'cannot be used with'],
  ['join BKD7MW', 'name the server with --server'],
  ['join BKD7MW --server 127.0.0.1 --profile ../x', 'Give one word'],
  ['watch http://127.0.0.1/', 'is not a link to a room'],
  ['simulate --rounds 10', "'--player <strategy>' not specified"],
])('%j is wrong usage', async (line, message) => {
  const result = await run(line.split(' '));
  expect(result).toEqual({ code: 2, output: '', errors: expect.stringContaining(message) });
});

test('options with no subcommand serve, and a port that is taken fails in one line', async () => {
  const options = ['--host', '127.0.0.1', '--data', temporaryFolder()];
  const server = start(['--port', '0', ...options]);
  await server.sees('http://127.0.0.1:');
  await server.sees('/');
  const [, port] = /127\.0\.0\.1:(\d+)/.exec(server.output);

  expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(200);
  expect(await run(['--port', port, ...options])).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/^Port \d+ is in use\..*\n$/),
  });
});

test.runIf(HAS_PSEUDO_TERMINAL)('NO_COLOR takes the styles off a terminal', async () => {
  const help = (NO_COLOR) => startOnTerminal('moropinzee play --help', { NO_COLOR }).ended;
  expect((await help(undefined)).output).toContain('\x1b[1mExamples:');
  expect((await help('1')).output).not.toContain('\x1b');
});
