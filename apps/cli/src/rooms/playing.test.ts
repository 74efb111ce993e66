import { expect, test } from 'vitest';
import { connect } from '../../../server/src/testing/players.ts';
import { spawnedServer, testServer } from '../../../server/src/testing/servers.ts';
import { linksOf, machine } from '../testing/machines.ts';
import { HAS_PSEUDO_TERMINAL, startOnTerminal } from '../testing/processes.ts';

/** Ann hosts from a terminal, and Bob joins as a browser would. */
async function hostBob(server, ...options) {
  const ann = machine().start('host', 'rps', '--server', server.url, '--name', 'Ann', ...options);
  const bob = await connect(server);
  await bob.must('room:sit', { code: (await linksOf(ann)).invite, name: 'Bob' });
  await ann.sees('Bob has joined.');
  const order = (name) => bob.must(name, { room: bob.view.id, match: bob.view.match });
  return { ann, bob, order };
}

test('two pipes on one machine play a whole match while a third terminal watches', async () => {
  const { url } = await testServer();
  const shared = machine();
  const ann = shared.start('host', '--server', url, '--name', 'Ann');
  const { invite, watch } = await linksOf(ann);
  const spectator = shared.start('watch', watch);
  await spectator.sees('At the table: Ann.');

  ann.child.stdin.end('\uFEFFMonkey\r\n\r\ntowel\r\n2\r\np\r\nzombie\r\nzombie\r\n');
  const bob = await shared.run(['join', invite, '--name', 'Bob', '--profile', 'b'], 'n\nr\nm\n');
  await spectator.sees('Ann wins the match!');
  spectator.child.kill('SIGINT');

  const ends = [await ann.ended, bob, await spectator.ended];
  expect(ends.map(({ code, errors }) => [code, errors])).toEqual(ends.map(() => [0, '']));
  expect(ann.output).toContain('"towel" means nothing here.');
  expect(ann.output).toContain('Monkey fools Ninja. You win the round. Score: Ann 1, Bob 0.\n');
  expect(bob.output).toContain('Round 2: Ann played Robot, Bob played Robot.\nA tie.');
  expect(spectator.output).toContain('Pirate skewers Monkey. Ann wins the round.');
});

test("the host's options become the room's settings", async () => {
  const options = ['--first-to', '5', '--stake', 'the dishes', '--timer', '600'];
  const { ann, bob } = await hostBob(await testServer(), ...options);
  expect(bob.view).toMatchObject({
    rules: 'rps',
    firstTo: 5,
    stake: 'the dishes',
    timerSeconds: 600,
  });
  expect(ann.output).toContain('first to 5 wins, 600 seconds a round. Stake: the dishes\n');
});

test('a player can finish, ask for a rematch, resign and decline another', async () => {
  const { ann, order } = await hostBob(await testServer(), '--open-ended');
  ann.type('finish\nyes\nresign\nno\n');
  await ann.sees('The match is a draw.');
  await ann.sees('You want a rematch.');
  await order('room:rematch');

  const { code, output } = await ann.ended;
  expect(code).toBe(0);
  expect(output).toContain('You resign. Bob wins the match.\nMatches won: Ann 0, Bob 1.\n');
});

test('when the opponent leaves, the host is given the new invite', async () => {
  const server = await testServer();
  const { ann, order } = await hostBob(server);
  await order('room:leave');
  await ann.sees('Bob has resigned and left.');
  await ann.sees('Waiting for an opponent');

  const code = ann.output.match(/\/r\/\w+/g).at(-1);
  expect(await (await connect(server)).must('room:sit', { code })).toMatchObject({ you: 1 });
});

test('a lost connection is shown, and a pick made meanwhile counts once it is back', async () => {
  const server = await spawnedServer();
  const { ann, bob } = await hostBob(server);
  await bob.pick('scissors');
  await server.kill();
  await ann.sees('The connection is lost.');

  ann.type('rock\n');
  await server.start();
  await ann.sees('Connected again.');
  await ann.sees('Rock crushes Scissors. You win the round.');
});

test('a room that expires ends the command with the reason', async () => {
  const { url } = await testServer({ limits: { unusedRoomSeconds: 1 } });
  expect(await machine().start('host', '--server', url).ended).toMatchObject({
    code: 1,
    errors: expect.stringContaining('expired'),
  });
});

test.runIf(HAS_PSEUDO_TERMINAL)(
  'at a keyboard, one can resign while waiting for a reveal',
  async () => {
    const server = await testServer();
    const ann = startOnTerminal(`moropinzee host rps --server ${server.url}`, machine().env);
    await (
      await connect(server)
    ).must('room:sit', { code: (await linksOf(ann)).invite, name: 'Bob' });

    ann.type('rock\rresign\r');
    await ann.sees('You resign. Bob wins the match.');
    ann.type('\x03');
    expect(await ann.ended).toMatchObject({
      code: 0,
      output: expect.stringContaining('seat is kept'),
    });
  },
);
