import { expect, test } from 'vitest';
import { connect, seatedPair } from './testing/players.ts';
import { spawnedServer } from './testing/servers.ts';

test('an acknowledged pick is there after kill -9', async () => {
  const server = await spawnedServer();
  const { ann, room } = await seatedPair(server);
  await ann.pick('rock');

  expect(await server.kill()).toBe('SIGKILL');
  await server.start();

  const again = await connect(server, { token: ann.token });
  expect(await again.must('room:open', { room })).toMatchObject({ you: 0, yourPick: 'rock' });
});
