import { button, choose, confirm, move, pick, press, score, verdict } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import { addExtras, hostParty, joinParty } from './support/party.ts';

const TV = { viewport: { width: 1920, height: 1080 }, isMobile: false, hasTouch: false };

/** Whoever comes first here wins: each has a move that beats those of all who follow. */
const SEEDING = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve'];

/** Plays one round if this person is at their own table with a pick to make. */
async function playIfAsked(page, name) {
  if (!(await page.getByText('Your turn').isVisible())) return;
  const opponent = await score(page).locator('.right bdi').textContent();
  await pick(page, SEEDING.indexOf(name) < SEEDING.indexOf(opponent) ? 'Paper' : 'Rock');
}

test('five people play a knockout with the big screen open', async ({ visitor }) => {
  const ann = await visitor();
  const { invite, watchLink, code } = await hostParty(ann, ['Classic', 'One round', 'Off']);
  const tv = await visitor(watchLink, TV);
  await expect(tv.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(tv.getByText(code)).toBeVisible();

  await press(ann, 'I’m playing too');
  await press(ann, 'Menu');
  await ann.getByLabel('Your name').fill('Ann');
  await press(ann, 'Close');
  const people = { Ann: ann };
  for (const name of SEEDING.slice(1)) {
    people[name] = await visitor(invite);
    await joinParty(people[name], name);
  }
  await expect(tv.getByRole('region', { name: 'Players' })).toContainText(/5 players.*Ann.*Eve/);

  await press(ann, 'Start');
  const bracket = tv.getByRole('region', { name: 'Bracket' });
  await expect(bracket.getByText('has a bye')).toHaveCount(3);
  await people.Cy.reload();

  const latecomer = await visitor(invite);
  await expect(verdict(latecomer)).toHaveText('You are watching.');
  await expect(button(latecomer, 'Play in the next one')).toBeVisible();

  const champion = tv.getByRole('heading', { name: 'Ann is the champion!' });
  await expect(async () => {
    for (const [name, page] of Object.entries(people)) await playIfAsked(page, name);
    expect(await champion.isVisible()).toBe(true);
  }).toPass({ intervals: [200], timeout: 150_000 });
  await expect(bracket.getByText(/ beat .* 1–0/)).toHaveCount(4);
  await expect(ann.getByText('You are the champion!')).toBeVisible();

  await press(ann, 'Again');
  await expect(tv.getByText(code)).toBeVisible();
  await expect(verdict(people.Eve)).toContainText('You are in!');
});

test('the big screen shows the reveal but not the host’s pick, in the host’s own browser', async ({
  visitor,
}) => {
  const ann = await visitor();
  const { invite, watchLink } = await hostParty(ann, [
    'Winner stays on',
    'Classic',
    'One round',
    'Off',
  ]);
  await press(ann, 'I’m playing too');
  const [bob, cy] = [await visitor(invite), await visitor(invite)];
  await inspect(bob, 'party-door');
  await joinParty(bob, 'Bob');
  await inspect(ann, 'party-lobby');
  await press(ann, 'Start');
  await joinParty(cy, 'Cy');
  await expect(verdict(cy)).toHaveText('You play the winner.');

  const tv = await ann.context().newPage();
  await tv.setViewportSize(TV.viewport);
  await tv.goto(watchLink);
  await pick(ann, 'Scissors');
  await expect(tv.getByText('Picking…')).toBeVisible();
  await expect(tv.getByRole('main').locator('img')).toHaveCount(0);

  await cy.getByRole('button', { name: /Playing now/ }).click();
  await press(cy, 'Bravo!');
  await expect(tv.getByText('Bravo!')).toBeVisible();

  await pick(bob, 'Rock');
  await expect(tv.getByText('Rock crushes Scissors!')).toBeVisible();
  await expect(tv.getByRole('region', { name: 'Queue' })).toContainText('Longest streakBob1 win');
  await expect(move(cy, 'Rock')).toBeVisible();
  await expect(verdict(ann)).toHaveText('You play the winner.');
  await inspect(ann, 'party-queue');
  await inspect(tv, 'tv-queue');

  await confirm(ann, 'End the party');
  await expect(tv.getByRole('heading', { name: 'Bob is the champion!' })).toBeVisible();
  await inspect(tv, 'tv-champion');
  await inspect(ann, 'party-champion');
});

test('whoever is knocked out follows the player who beat them @once', async ({
  visitor,
  ownServer,
}) => {
  const server = await ownServer();
  const host = await visitor(server.site);
  const { invite, watchLink } = await hostParty(host, ['Classic', 'One round', 'Off']);
  const people = {};
  for (const name of SEEDING.slice(0, 3)) {
    people[name] = await visitor(invite);
    await joinParty(people[name], name);
  }
  await press(host, 'Start');
  const sentence = await host.getByText(/^Playing now/).textContent();
  const [winner, loser] = SEEDING.filter((name) => sentence.includes(name));

  await pick(people[winner], 'Paper');
  await server.restart();
  await pick(people[loser], 'Rock');
  await expect(button(people[loser], 'Bravo!').first()).toBeVisible();
  await expect(score(people[loser])).not.toContainText(loser);
  await expect(score(people[loser])).toContainText(winner);
  await inspect(people[loser], 'party-following');
  await inspect(await visitor(watchLink, TV), 'tv-final');

  await press(host, 'Pause');
  await expect(people[winner].getByText('Paused')).toBeVisible();
  await press(host, 'Menu');
  await host.getByLabel('Remove someone').selectOption(winner);
  await inspect(host, 'party-menu');
  await press(host, 'Remove');
  await expect(people[winner].getByText('The host removed you')).toBeVisible();
  await expect(host.getByText('is the champion!')).toBeVisible();
});

test('a bracket of 128 can be used on a phone and read on a TV @once', async ({
  visitor,
  server,
}) => {
  const host = await visitor();
  const { code, watchLink } = await hostParty(host, ['Off']);
  const sendHome = await addExtras(server, code, 128);
  const tv = await visitor(watchLink, TV);
  await expect(tv.getByText('128 players')).toBeVisible();
  await expect(tv.getByRole('listitem').last()).toBeInViewport({ ratio: 1 });
  await inspect(tv, 'tv-lobby');

  await press(host, 'Start');
  await expect(host.getByRole('button', { name: /^Playing now/ })).toHaveCount(64);
  const matches = tv.getByRole('list', { name: 'Matches now' }).getByRole('listitem');
  await expect(matches.getByText('Playing now')).toHaveCount(64);
  await expect(matches.last()).toBeInViewport({ ratio: 1 });
  await inspect(tv, 'tv-128');
  await inspect(host, 'party-128');
  sendHome();
});

test('quick match pairs two strangers, through a refresh and a practice game', async ({
  visitor,
  ownServer,
}) => {
  const { site } = await ownServer();
  const [quitter, first, second] = [await visitor(site), await visitor(site), await visitor(site)];
  const search = async (page) => {
    await choose(page, 'Classic');
    await page.getByRole('link', { name: 'Quick match' }).click();
  };
  await search(quitter);
  await expect(button(quitter, 'Cancel')).toBeVisible();
  await inspect(quitter, 'quick');
  await press(quitter, 'Cancel');

  await search(first);
  await press(first, 'Play the computer');
  await first.reload();
  await expect(button(first, 'Back to the search')).toBeVisible();
  await search(second);

  await expect(first.getByRole('timer')).toBeVisible();
  await pick(first, 'Rock');
  await pick(second, 'Paper');
  await expect(verdict(second)).toHaveText('Round 1: Paper covers Rock. You lead 1–0.');
  await expect(button(quitter, 'Play a friend')).toBeVisible();
});
