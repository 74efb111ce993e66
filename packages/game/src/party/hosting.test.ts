import { expect, test } from 'vitest';
import * as game from '../index.ts';
import { COUNTDOWN_MS, Table, TIMER_MS } from '../testing/parties.ts';

const CONTROLS = [
  { command: game.startParty },
  { command: game.pauseParty, paused: true },
  { command: game.changePartySettings, changes: { timerSeconds: null } },
  { command: game.removeGuest, person: '3' },
  { command: game.endParty },
  { command: game.playAgain },
].map(({ command, ...fields }) => ({ name: command.name, command, fields }));

const running = () => new Table(3, { format: 'winner-stays' }).begin();

test.each(CONTROLS)('only the host may $name', ({ command, fields }) => {
  expect(running().attempt(command, { ...fields, player: 'p1' }).code).toBe('not-allowed');
});

test.each(CONTROLS)('$name a second time changes nothing', ({ command, fields }) => {
  const table = running().do(command, fields);
  expect(table.attempt(command, { ...fields, edition: 1 })).toBe(table.party);
});

test.each(CONTROLS)('a late $name does nothing to the next edition', ({ command, fields }) => {
  const table = running().do(game.playAgain).begin();
  const outcome = table.attempt(command, { ...fields, edition: 1 });
  expect(outcome === table.party || outcome.code === 'stale').toBe(true);
});

test('a party needs two players, and holds 128', () => {
  expect(new Table(1).attempt(game.startParty).message).toMatch(/two players/);
  expect(() => new Table(128).join('p129')).toThrow(/full at 128/);
});

test('a pause stops clocks and countdowns, and resuming gives each its full time', () => {
  const table = new Table(6).begin();
  const [ann, bob] = table.live.map(({ players }) => players[0]);
  table.win(ann).wait(4000).do(game.pauseParty, { paused: true }).wait(600_000);
  expect(table.live).toHaveLength(1);
  expect(game.latestBout(table.view(), ann)).toMatchObject({ startsAt: undefined });

  table.do(game.pauseParty, { paused: false });
  expect(table.roomOf(bob).clock.endsAt).toBe(table.now + TIMER_MS);
  expect(game.latestBout(table.view(), ann).startsAt).toBe(table.now + COUNTDOWN_MS);
});

test('the timer can be turned off in mid-match, but the rules cannot change', () => {
  const table = new Table(2).begin();
  const change = (changes) => table.attempt(game.changePartySettings, { changes });
  expect(change({ rules: 'rpsls' }).code).toBe('not-allowed');
  table.commit(change({ timerSeconds: null }));
  expect(table.wait(600_000).view().phase).toBe('playing');
});

test('whoever is removed loses their match, and stays out until the next edition', () => {
  const table = new Table(2).begin().do(game.removeGuest, { person: '2' });
  expect(table.statuses()).toEqual({ 1: 'champion', 2: 'removed' });
  expect(table.view('p2')).toMatchObject({ you: null, removed: true });
  expect(() => table.join('p2')).toThrow(/removed you/);

  expect(table.do(game.playAgain).statuses()).toEqual({ 1: 'waiting' });
  expect(table.join('p2').view('p2')).toMatchObject({ you: '3', removed: false });
});

test('again keeps the people and the link, and voids what was being played', () => {
  const table = new Table(2).begin();
  const room = table.roomOf('1').id;
  expect(table.do(game.playAgain).view('p1')).toMatchObject({
    code: 'BCDFGH',
    edition: 2,
    phase: 'lobby',
    you: '1',
    bracket: null,
  });
  expect(table.rooms.get(room).match.ending.by).toBe('voided');
  expect(table.begin().roomOf('1').id).not.toBe(room);
});

test('two people with one name stay distinguishable, also after a rename', () => {
  const table = new Table(0).join('a', 'Sam').join('b', 'sam').join('c', 'Kim');
  table.commit(game.renameGuest(table.party, { player: 'c', name: 'Sam' }, 0));
  expect(table.view().people.map(({ name }) => name)).toEqual(['Sam', 'sam 2', 'Sam 3']);
});

test('the controls go to the first person who is there, and the host never loses their own', () => {
  const table = new Table(3);
  expect(game.rightfulHost(table.party, ['onlooker'])).toBeNull();
  expect(game.rightfulHost(table.party, ['p3', 'p2'])).toBe('p2');

  table.commit(game.passControls(table.party, 'p2'));
  expect(table.view('p2')).toMatchObject({ host: '2', standIn: true, hosting: true });
  expect(table.view('host').hosting).toBe(true);
  expect(game.rightfulHost(table.party, ['p1', 'p2'])).toBe('p2');
  expect(game.rightfulHost(table.party, ['p2', 'host'])).toBe('host');
  expect(table.do(game.leaveParty, { player: 'p2' }).view('p2').hosting).toBe(false);
});

test('a stand-in cannot shut the host out', () => {
  const table = new Table(1).join('host');
  table.commit(game.passControls(table.party, 'p1'));
  table.do(game.removeGuest, { player: 'p1', person: '2' });
  expect(table.join('host').view('host')).toMatchObject({ you: '3', removed: false });
});
