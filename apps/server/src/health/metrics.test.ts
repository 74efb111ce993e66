import { expect, test } from 'vitest';
import { seatedPair } from '../testing/players.ts';
import { freePort } from '../testing/ports.ts';
import { spawnedServer } from '../testing/servers.ts';

test('metrics are on a port of their own, and hold nothing that a client sent', async () => {
  const port = await freePort();
  const server = await spawnedServer({ args: ['--metrics-port', `${port}`] });
  const { ann, room, code } = await seatedPair(server);
  await ann.pick('scissors');
  await ann.send('room:pick', { room, match: 1, round: 1, move: 'paper' });
  await ann.send('made:up', {});

  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'moropinzee_commands_total{command="room:pick",outcome="ok"} 1',
      'moropinzee_commands_total{command="room:pick",outcome="already-picked"} 1',
      'moropinzee_commands_total{command="unknown",outcome="invalid"} 1',
      'moropinzee_command_seconds_count 5',
      'moropinzee_connections 2',
      'moropinzee_rooms 1',
      'moropinzee_store_up 1',
    ]),
  );
  const secrets = ['scissors', 'made:up', ann.token, room, code];
  expect(metrics + server.output).not.toMatch(new RegExp(secrets.join('|')));
  expect((await fetch(`${server.url}metrics`)).status).toBe(404);
  expect(await server.kill('SIGTERM')).toBe(0);
});
