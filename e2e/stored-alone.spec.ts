import { readFileSync } from 'node:fs';
import { choose, press, score, verdict } from './support/actions.ts';
import { cheat, link, savedAs } from './support/alone.ts';
import { expect, test } from './support/fixtures.ts';

/** A browser's `localStorage`, as a build left it. None is ever regenerated. */
const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`releases/${name}.json`, import.meta.url), 'utf8'));
const ALONE = frozen('storage-alone-format-2');
const valueIn = (items, name) => JSON.parse(items[`moropinzee/${name}`]).value;

function returning(visitor, url, items) {
  const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
  const origins = [{ origin: new URL(url).origin, localStorage }];
  return visitor(url, { storageState: { cookies: [], origins } });
}

test('saved games, the ladder and the Learner’s memory open whole', async ({ visitor, server }) => {
  const page = await returning(visitor, server.site, ALONE);
  await press(page, 'Play the computer');
  await expect(verdict(page)).toHaveText('Round 5: A tie: both picked Paper. Learner leads 3–1.');
  await expect(page.getByText('Scissors looked too obvious. Missed.')).toBeVisible();
  expect(await savedAs(page, 'game-computer')).toEqual(valueIn(ALONE, 'game-computer'));
  await cheat(page, 'game-computer', 'T');
  expect(JSON.stringify(await savedAs(page, 'learner-memory'))).toMatch(
    /"201111".*"10"|"10".*"201111"/,
  );
  await choose(page, 'Random');
  await expect(verdict(page)).toHaveText('Round 2: A tie: both picked Paper. You lead 1–0.');

  await page.goto(`${server.site}ladder?game=rps&vs=bruno`);
  await expect(page.getByText('Bruno favoured Rock.')).toBeVisible();
  await expect(page.getByText('Best: 10–2 in 13 rounds')).toBeVisible();
  await link(page, 'Next: Dizzy').click();
  await expect(verdict(page)).toContainText('Round 3: Scissors cuts Paper. You need 9 more.');
  await cheat(page, 'ladder-rps-dizzy', 'LLLL');
  expect(await savedAs(page, 'ladder-rps-dizzy')).toMatchObject({
    best: { wins: 2, losses: 5, ties: 0 },
    triesLost: 2,
  });
});

test('a released game against Random stays Random’s', async ({ visitor, server }) => {
  const againstRandom = frozen('storage-format-1')['moropinzee/game-practice'];
  const page = await returning(visitor, server.site, { 'moropinzee/game-computer': againstRandom });
  await press(page, 'Play the computer');
  await expect(score(page)).toContainText(/Random.*Round 3/);
});

test('a damaged try costs nobody their place on the ladder', async ({ visitor, server }) => {
  const value = valueIn(ALONE, 'ladder-rps-bruno');
  value.duel.rounds = '99';
  const items = { 'moropinzee/ladder-rps-bruno': JSON.stringify({ format: 1, value }) };
  const page = await returning(visitor, `${server.site}ladder?game=rps&vs=bruno`, items);
  await expect(score(page)).toContainText('Round 1');
  await link(page, 'The ladder').click();
  await expect(link(page, 'Play Dizzy')).toBeVisible();
});
