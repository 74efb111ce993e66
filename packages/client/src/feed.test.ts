import { expect, test } from 'vitest';
import { openPage, playRound, seatedPair } from '../../../apps/server/src/testing/players.ts';
import { cableTo, testServer } from '../../../apps/server/src/testing/servers.ts';
import { follow } from './feed.ts';

async function spectating() {
  const server = await testServer();
  const cable = await cableTo(server);
  const pair = await seatedPair(server);
  const spectators = () => pair.ann.received('room:presence').at(-1)?.spectators;
  return { server, cable, pair, spectators, page: openPage(cable) };
}

test('a feed catches up after a drop, though the code that it opened has changed', async () => {
  const { cable, pair, page } = await spectating();
  const feed = page.follow(pair.code);
  await expect.poll(() => feed.presence?.online).toEqual([true, true]);

  cable.unplug();
  await pair.ann.must('room:free', { room: pair.room, match: 1 });
  cable.plugIn();
  await expect.poll(() => feed.view).toMatchObject({ match: 2, phase: 'waiting' });
});

test('a feed of a room that is not there holds the refusal', async () => {
  const feed = (await spectating()).page.follow('HHHHHH');
  await expect.poll(() => feed.refusal?.code).toBe('not-found');
  expect(feed.view).toBeNull();
});

test('a feed that is stopped while it opens leaves the room', async () => {
  const { pair, page } = await spectating();
  const react = () => page.connection.send('room:react', { room: pair.room, reaction: 'clap' });
  await page.connection.send('server:ping', {});
  const opened = new Promise((resolve) => page.connection.on('room:view', resolve));
  page.follow(pair.room).stop();

  await opened;
  await expect.poll(react).toMatchObject({ code: 'not-allowed' });
});

test('stopping one of two feeds of a room leaves the other live', async () => {
  const { pair, page, spectators } = await spectating();
  const [first, second] = [page.follow(pair.room), page.follow(pair.code)];
  await expect.poll(() => first.view && second.view).not.toBeNull();
  first.stop();
  await page.connection.send('server:ping', {});

  await playRound(pair);
  await expect.poll(() => second.view.round).toBe(2);
  await expect.poll(spectators).toBe(1);
  second.stop();
  await expect.poll(spectators).toBe(0);
});

test('a feed keeps the highest version, even one that overtakes its opening answer', async () => {
  const versions = [];
  const ignore = () => () => {};
  let hear;
  const source = {
    open: async () => ({ ok: true, view: { id: 'a', version: 3 } }),
    onView: (listener) => (hear = listener),
    onPresence: ignore,
    onGone: ignore,
  };
  follow({ on: ignore }, source, 'a', ({ view }) => versions.push(view.version));

  hear({ id: 'a', version: 5 });
  await expect.poll(() => versions).toEqual([3, 5]);
  hear({ id: 'a', version: 4 });
  hear({ id: 'b', version: 9 });
  hear({ id: 'a', version: 6 });
  expect(versions).toEqual([3, 5, 6]);
});
