import { expect, test } from 'vitest';
import { connect, refusal, seatedPair } from '../testing/players.ts';
import { testServer } from '../testing/servers.ts';

test('a code opens its room however it is typed or pasted', async () => {
  const server = await testServer();
  const { room, code } = await seatedPair(server);
  const visitor = await connect(server);
  const fullWidth = code.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));

  for (const typed of [
    code.toLowerCase(),
    ` ${code.slice(0, 3)} - ${code.slice(3)}\n`,
    fullWidth,
    `https://games.example/rps/r/${code}?utm_source=chat`,
    `Play me! (http://192.0.2.7:3000/r/${code.toLowerCase()}).`,
    `/w/${room}`,
  ]) {
    expect((await visitor.must('room:open', { room: typed })).id).toBe(room);
  }
});

test('a room that never was says so, whether asked for by code or by id', async () => {
  const visitor = await connect(await testServer());
  const open = (room) => visitor.send('room:open', { room });
  expect(await open('BCDFGH')).toEqual(refusal('not-found', 'No game has that code'));
  expect(await open('hello')).toEqual(refusal('not-found', 'six letters and digits'));
  expect(await open('a'.repeat(20))).toEqual(refusal('not-found', 'expired, or never existed'));
});

test.each([
  ['a blank name is replaced', ' \u200B\u3164 ', /^\w+ \w+$/],
  ['a name that is taken gets a number', 'ann', /^ann 2$/],
  ['markup stays as it was typed', '<b>Zoë</b> 李', /^<b>Zoë<\/b> 李$/],
  ['controls and reordering marks are dropped', '\u202EBo\u0000b\u001B\uD83D', /^Bob$/],
  ['a long name is cut between whole characters', '👩‍🚀'.repeat(999), /^(👩‍🚀){24}$/u],
])('%s', async (_, name, shown) => {
  const { ann, bob, room } = await seatedPair(await testServer());
  await bob.must('room:rename', { room, name });
  expect((await ann.must('room:peek', { room })).seats[1].name).toMatch(shown);
});

test('a move is understood in any case', async () => {
  const { ann } = await seatedPair(await testServer());
  expect(await ann.pick(' Rock ')).toMatchObject({ yourPick: 'rock' });
});
