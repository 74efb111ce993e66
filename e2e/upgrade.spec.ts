import { lost, move, pair, pick, playRound, press, score, verdict } from './support/actions.ts';
import { expect } from './support/fixtures.ts';
import { countReloads, test } from './support/installation.ts';

test('a restart on the same build reloads nothing', async ({ visitor, installed }) => {
  const { ann, bob } = await pair(visitor, { site: installed.site });
  const reloads = countReloads(ann);
  await installed.kill('SIGTERM');
  await expect(lost(ann)).toBeVisible();
  await installed.start();
  // A pick or a reveal would put a reload off, so the page must be greeted before either.
  await expect(lost(ann)).toBeHidden();
  await playRound(ann, bob, 'Monkey', 'Ninja');
  expect(reloads()).toBe(0);
});

test('after an upgrade each page reloads once, and no pick is lost', async ({
  visitor,
  installed,
}) => {
  const { ann, bob } = await pair(visitor, { site: installed.site });
  const reloads = [ann, bob].map(countReloads);
  const counts = () => reloads.map((count) => count());
  await pick(ann, 'Monkey');

  await installed.kill('SIGTERM');
  await move(bob, 'Ninja').click();
  installed.upgrade();
  await installed.start();

  await expect.poll(counts).toEqual([1, 1]);
  for (const page of [ann, bob]) await expect(verdict(page)).toContainText('Monkey fools Ninja');
  await playRound(ann, bob, 'Zombie', 'Pirate');
  expect(counts()).toEqual([1, 1]);
});

test('the reload waits until the player is not busy', async ({ visitor, installed }) => {
  const { ann, bob } = await pair(visitor, { site: installed.site });
  const [annReloads, bobReloads] = [ann, bob].map(countReloads);
  await pick(ann, 'Monkey');
  await press(ann, 'Menu');

  installed.upgrade();
  await installed.restart('SIGTERM');
  await expect.poll(bobReloads).toBe(1);
  // Ann is greeted while only the menu can put her reload off.
  await expect(score(bob)).toContainText('online');
  await pick(bob, 'Ninja');
  await expect(ann.locator('[role=status]')).toContainText('Monkey fools Ninja');
  expect(annReloads()).toBe(0);

  await press(ann, 'Close');
  await expect.poll(annReloads).toBe(1);
});

test('a page whose later part is gone reloads once and shows it', async ({
  visitor,
  installed,
}) => {
  const page = await visitor(installed.site);
  const reloads = countReloads(page);
  installed.upgrade();
  await installed.restart('SIGTERM');

  await page.getByRole('link', { name: 'Try the theory' }).click();
  await expect(verdict(page)).toContainText('interval');
  expect(reloads()).toBe(1);
});
