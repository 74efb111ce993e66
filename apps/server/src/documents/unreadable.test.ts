import { describe, expect, test } from 'vitest';
import { connect, playRound, refusal, seatedPair } from '../testing/players.ts';
import { STORES, testServer } from '../testing/servers.ts';

const ID = 'a'.repeat(20);
const NEWER = JSON.stringify({ format: 999, state: {} });

describe.each(STORES)('on $store', ({ options }) => {
  async function withOverdue(documents) {
    const server = await testServer(await options());
    const { store } = server.backend;
    await store.commit(
      documents.map(([id, state]) => ({ id, state, expectedVersion: 0, dueAt: 1 })),
    );
    await expect.poll(() => store.due(Date.now(), 1)).toEqual([]);
    return { server, store, visitor: await connect(server) };
  }

  test.each(['{"format":1,"sta', '{"format":1,"state":{"id":7}}', 'null'])(
    'the damaged room %s is set aside and logged, and the rest play on',
    async (state) => {
      const { server, store, visitor } = await withOverdue([[`room:${ID}`, state]]);

      expect(await store.load(`room:${ID}`)).toMatchObject({ state, dueAt: null });
      expect(server.logged[0]).toMatchObject({ level: 'error', document: `room:${ID}` });
      expect(await visitor.send('room:open', { room: ID })).toEqual(refusal('not-found'));
      await playRound(await seatedPair(server));
    },
  );

  test('documents from a newer version are kept for it, hold up nothing, and are no outage', async () => {
    const crowd = Array.from({ length: 300 }, (_, n) => [`room:${n}`, NEWER]);
    const newer = [
      [`room:${ID}`, NEWER],
      ['league:1', NEWER],
    ];
    const { server, store, visitor } = await withOverdue([...newer, ...crowd]);

    for (const [id] of newer) {
      expect(await store.load(id)).toMatchObject({ state: NEWER, dueAt: expect.any(Number) });
    }
    const reply = await visitor.send('room:open', { room: ID });
    expect(reply).toEqual(refusal('unavailable', 'newer version'));
    expect((await fetch(`${server.url}healthz`)).status).toBe(200);
    expect(server.logged).toEqual([]);
  });
});
