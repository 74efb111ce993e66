import { describe, expect, test } from 'vitest';
import { connect, playRound, seatedPair } from '../testing/players.ts';
import { STORES, testServer } from '../testing/servers.ts';

const numbers = ({ rounds }) => rounds.map(({ number }) => number);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

describe.each(STORES)('on $store', ({ options }) => {
  async function afterRounds(count) {
    const server = await testServer({ ...(await options()), limits: { commandsPerSecond: 9999 } });
    const pair = await seatedPair(server, { firstTo: null });
    for (let round = 0; round < count; round++) await playRound(pair);
    const page = (rest) => pair.ann.must('room:history', { room: pair.room, ...rest });
    return { server, page, ...pair };
  }

  test('history comes in pages from the newest back, and the room does not grow', async () => {
    const { server, room, page } = await afterRounds(105);

    const newest = await page({});
    expect([numbers(newest), newest.more]).toEqual([range(6, 105), true]);
    const oldest = await page({ before: 6 });
    expect([numbers(oldest), oldest.more]).toEqual([range(1, 5), false]);
    expect(numbers(await page({ before: 9999, limit: 2 }))).toEqual([104, 105]);
    expect(await page({ before: 1 })).toMatchObject({ rounds: [], more: false });
    expect((await server.backend.store.load(`room:${room}`)).state.length).toBeLessThan(1000);
  });

  test('a new guest sees none of the rounds of the one before', async () => {
    const { server, ann, room, page } = await afterRounds(3);
    const { code } = await ann.must('room:free', { room, match: 1 });
    const cat = await connect(server);
    await cat.must('room:sit', { code });
    expect((await page({})).rounds).toEqual([]);

    await playRound({ ann, bob: cat }, ['paper', 'paper']);
    expect((await page({})).rounds).toMatchObject([{ number: 1, moves: ['paper', 'paper'] }]);
  });
});
