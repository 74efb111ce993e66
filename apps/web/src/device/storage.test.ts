import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';

let local;
let session;

function storageOver(items) {
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

beforeEach(() => {
  [local, session] = [new Map(), new Map()];
  vi.stubGlobal('localStorage', storageOver(local));
  vi.stubGlobal('sessionStorage', storageOver(session));
});

vi.stubGlobal('history', { state: null });
vi.stubGlobal('document', { baseURI: 'http://game.test/', querySelector: () => null });
const { isRecord, isText, stored } = await import('./storage.ts');

// One key, as three releases in turn might declare it.
const toList = (name) => [name.trim()];
const toRecord = (names) => ({ names });
const first = stored('friends', isText);
const second = stored('friends', Array.isArray, [toList]);
const third = stored('friends', isRecord, [toList, toRecord]);

test('a value goes through the migrations that came after it, in order', () => {
  first.save('Ann');
  expect(third.load()).toEqual({ names: ['Ann'] });
  second.save(['Ann', 'Bob']);
  expect(third.load()).toEqual({ names: ['Ann', 'Bob'] });
});

test('raising the format of one key leaves the others as they are', () => {
  third.save({ names: [] });
  stored('token', isText).save('secret');
  expect(Object.fromEntries(local)).toEqual({
    'moropinzee/friends': '{"format":3,"value":{"names":[]}}',
    'moropinzee/token': '{"format":1,"value":"secret"}',
  });
});

test('an older build keeps its own value, and leaves a newer one whole', () => {
  third.save({ names: ['Ann'] });
  expect(first.load()).toBeNull();
  first.save('Bob');
  expect(first.load()).toBe('Bob');
  first.save(null);
  expect(third.load()).toEqual({ names: ['Ann'] });
});

test('a newer value is left whole on a lesser shelf too', () => {
  session.set('moropinzee/friends', '{"format":3,"value":{"names":["Ann"]}}');
  first.save('Bob');
  expect(third.load()).toEqual({ names: ['Ann'] });
});

test('a value that was cleared is not migrated into something', () => {
  second.save(null);
  expect(third.load()).toBeNull();
});

test.each(['{"format":1,"value":7}', '{"format":0,"value":[]}', '{"format":3,"value":7}', '{"for'])(
  '%s counts as nothing, and can be saved over',
  (text) => {
    local.set('moropinzee/friends', text);
    expect(third.load()).toBeNull();
    third.save({ names: [] });
    expect(third.load()).toEqual({ names: [] });
  },
);

test('the first format of the rooms with a result to come still opens', async () => {
  const frozen = new URL('../../../../e2e/releases/storage-awaited-format-1.json', import.meta.url);
  for (const item of Object.entries(JSON.parse(readFileSync(frozen, 'utf8')))) local.set(...item);
  const { isAwaited } = await import('./recents.ts');
  expect(['ijafPDjQQPJ4yNN0lyRo', 'another'].map(isAwaited)).toEqual([true, false]);
});
