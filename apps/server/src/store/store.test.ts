import { describe, expect, onTestFinished, test } from 'vitest';
import { recordingLog, STORES, temporaryFolder } from '../testing/servers.ts';
import { openRedis } from './redis.ts';
import { openDatabaseFile } from './sqlite-file.ts';
import { openSqlite } from './sqlite.ts';
import { StoreError } from '../health/faults.ts';

const write = (id, expectedVersion, state, rest = {}) => ({
  id,
  expectedVersion,
  state,
  dueAt: null,
  ...rest,
});

const entries = (from, ...texts) => ({
  append: texts.map((entry, n) => ({ index: from + n, entry })),
});

describe.each(STORES)('the $store store', ({ options }) => {
  async function open(place) {
    const { data, redis } = (place ??= await options());
    const backend = redis ? await openRedis(redis, recordingLog().log) : openSqlite(data);
    onTestFinished(() => backend.store.close());
    return { ...backend, reopen: () => open(place) };
  }

  test('gives each commit the next version, and returns any text as it was', async () => {
    const { store } = await open();
    const text = '12 34 "🐒" \n \\ é';
    expect(await store.load('room:a')).toBeNull();

    expect(await store.commit([write('room:a', 0, 'one', { dueAt: 1_800_000_000_123 })])).toBe(
      true,
    );
    expect(await store.load('room:a')).toEqual({
      version: 1,
      state: 'one',
      dueAt: 1_800_000_000_123,
    });
    expect(await store.commit([write('room:a', 1, text)])).toBe(true);
    expect(await store.load('room:a')).toEqual({ version: 2, state: text, dueAt: null });
  });

  test('refuses a write or a deletion at any other version', async () => {
    const { store } = await open();
    await store.commit([write('room:a', 0, 'one')]);

    const wrong = [
      write('room:a', 0, 'x'),
      write('room:a', 2, 'x'),
      write('room:a', 2, null),
      write('room:b', 1, 'x'),
      write('room:b', 0, null),
    ];
    for (const each of wrong) expect(await store.commit([each])).toBe(false);
    expect(await store.load('room:a')).toMatchObject({ version: 1, state: 'one' });
    expect(await store.count('room')).toBe(1);
  });

  test('applies all of a commit or none of it', async () => {
    const { store } = await open();
    await store.commit([write('code:taken', 0, 'theirs')]);
    const room = write('room:a', 0, 'one', { dueAt: 5, ...entries(0, 'first') });

    expect(await store.commit([room, write('code:taken', 0, 'ours')])).toBe(false);
    expect(await store.load('room:a')).toBeNull();
    expect(await store.history('room:a', 0, 9)).toEqual([]);
    expect(await store.due(9, 9)).toEqual([]);
    expect(await store.count('room')).toBe(0);

    expect(await store.commit([room, write('code:free', 0, 'ours')])).toBe(true);
    expect([await store.count('room'), await store.count('code')]).toEqual([1, 2]);
  });

  test('lets exactly one of many racing commits win', async () => {
    const { store } = await open();
    const racers = Array.from({ length: 50 }, (_, n) => write('room:a', 0, `racer ${n}`));
    const results = await Promise.all(racers.map((racer) => store.commit([racer])));

    expect(results.filter(Boolean)).toHaveLength(1);
    expect((await store.load('room:a')).state).toBe(`racer ${results.indexOf(true)}`);
  });

  test('lists what is due, earliest first, by each document’s latest deadline', async () => {
    const { store } = await open();
    const deadlines = { a: 30, b: 10, c: 20, d: 31, e: 5, f: 6 };
    for (const [name, dueAt] of Object.entries(deadlines)) {
      await store.commit([write(`room:${name}`, 0, name, { dueAt })]);
    }
    await store.commit([write('room:e', 1, 'never'), write('room:f', 1, null)]);

    expect(await store.due(30, 10)).toEqual(['room:b', 'room:c', 'room:a']);
    expect(await store.due(30, 2)).toEqual(['room:b', 'room:c']);
  });

  test('reads history in pages, and deletes it with its document', async () => {
    const { store } = await open();
    await store.commit([write('room:a', 0, 'one', entries(0, 'r1', 'r2'))]);
    await store.commit([write('room:a', 1, 'two', entries(2, '"r3" 🐒'))]);

    expect(await store.history('room:a', 1, 5)).toEqual(['r2', '"r3" 🐒']);
    expect(await store.history('room:a', 0, 1)).toEqual(['r1']);
    expect(await store.history('room:a', 0, 0)).toEqual([]);

    await store.commit([write('room:a', 2, null)]);
    expect(await store.history('room:a', 0, 5)).toEqual([]);
    expect(await store.count('room')).toBe(0);
    expect(await store.commit([write('room:a', 0, 'anew')])).toBe(true);
  });

  test('refuses a commit when a document that it only read has changed', async () => {
    const { store } = await open();
    await store.commit([write('party:a', 0, 'one')]);
    const check = (id, expectedVersion) => ({ id, expectedVersion });

    for (const stale of [check('party:a', 0), check('party:a', 2), check('party:b', 1)]) {
      expect(await store.commit([write('room:a', 0, 'x')], [stale])).toBe(false);
      expect(await store.commit([], [stale])).toBe(false);
    }
    const current = [check('party:a', 1), check('party:b', 0)];
    expect(await store.commit([], current)).toBe(true);
    expect(await store.commit([write('room:a', 0, 'x')], current)).toBe(true);
    expect(await store.load('party:a')).toMatchObject({ version: 1 });
  });

  test('carries messages on its bus to that channel’s subscribers, the sender too', async () => {
    const { bus } = await open();
    const heard = [];
    await bus.subscribe('ours', (message) => heard.push(message));
    bus.publish('theirs', 'no');
    bus.publish('ours', 'yes');
    await expect.poll(() => heard).toEqual(['yes']);
  });

  test('finishes its commits on closing, keeps them, and then refuses work', async () => {
    const { store, reopen } = await open();
    const committed = store.commit([write('room:a', 0, 'one')]);
    await store.close();

    expect(await committed).toBe(true);
    await expect(store.load('room:a')).rejects.toThrow(StoreError);
    await expect(store.commit([write('room:a', 1, 'two')])).rejects.toThrow(StoreError);
    expect(await (await reopen()).store.load('room:a')).toMatchObject({ state: 'one' });
  });
});

test('SQLite syncs each commit all the way to the disk, on macOS too', () => {
  const file = openDatabaseFile(temporaryFolder());
  onTestFinished(() => file.close());
  const pragma = (name) => file.database.prepare(`PRAGMA ${name}`).raw().get()[0];
  expect(['synchronous', 'fullfsync'].map(pragma)).toEqual([2, 1]);
});
