import { expect } from '@playwright/test';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const move = (page, name) => page.getByRole('button', { name: new RegExp(`^${name},`) });
export const verdict = (page) => page.getByRole('status');
export const score = (page) => page.getByRole('group', { name: 'Score' });
export const lost = (page) => page.getByText('Connection lost. Reconnecting…');
export const linkIn = (page, name) => page.getByRole('textbox', { name }).inputValue();
export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** Picks, and waits until the server has the pick. */
export async function pick(page, name) {
  await move(page, name).click();
  await expect(page.getByText('Sending…')).toBeHidden();
}

export async function setUp(page, { name, choices = [], stake } = {}) {
  await page.getByText(/^Settings:/).click();
  if (name !== undefined) await page.getByLabel('Your name').fill(name);
  for (const choice of choices) await choose(page, choice);
  if (stake) await page.getByLabel('Stake').fill(stake);
  await page.getByText(/^Settings:/).click();
}

/** From the home page, makes a room and returns its invite link. */
export async function host(page, settings) {
  await setUp(page, { name: 'Ann', ...settings });
  await press(page, 'Play a friend');
  return linkIn(page, 'Invite link');
}

export async function join(page, name = 'Bob') {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join game');
  await expect(score(page)).toBeVisible();
}

/** Ann and Bob, seated. */
export async function pair(visitor, { site, ...settings } = {}, options = {}) {
  const ann = await visitor(site, options);
  const invite = await host(ann, settings);
  const bob = await visitor(invite, options);
  await join(bob);
  await expect(score(ann)).toContainText('Bob');
  return { ann, bob, invite };
}

export async function playRound(ann, bob, annMove, bobMove) {
  const before = await verdict(ann).textContent();
  await pick(ann, annMove);
  await pick(bob, bobMove);
  await expect(verdict(ann)).not.toHaveText(before);
}

/** Opens the menu and goes through with something that asks twice. */
export async function confirm(page, label) {
  await press(page, 'Menu');
  await press(page, label);
  await press(page, `Yes, ${label.toLowerCase()}`);
}
