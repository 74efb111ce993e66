import { expect } from '@playwright/test';
import { io } from 'socket.io-client';
import { linkIn, press } from './actions.ts';

export async function hostParty(page, choices = []) {
  await press(page, 'Host a party');
  const invite = await linkIn(page, 'Invite link');
  for (const choice of choices) {
    // A party's settings are the server's, so the radio turns only once it has answered.
    const radio = page.getByRole('radio', { name: choice, exact: true });
    await radio.click();
    await expect(radio).toBeChecked();
  }
  return { invite, watchLink: await linkIn(page, 'Watch link'), code: invite.split('/').at(-1) };
}

export async function joinParty(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join game');
  await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
}

function socketTo(server, token) {
  return io(server.url, {
    auth: { protocol: 1, token },
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
  });
}

/** Sets the round timer to a second, in the name of the host's page, which offers none so short. */
export async function shortenTimer(server, host, party) {
  const token = await host.evaluate(() => JSON.parse(localStorage['moropinzee/token']).value);
  const socket = socketTo(server, token);
  const reply = await socket.emitWithAck('party:settings', { party, edition: 1, timerSeconds: 1 });
  socket.disconnect();
  expect(reply).toMatchObject({ ok: true });
}

/** Fills a party with people who have no browser, and never pick. Returns how to send them home. */
export async function addExtras(server, code, count) {
  const sockets = Array.from({ length: count }, (_, index) =>
    socketTo(server, `${code}-extra-number-${index}-token`),
  );
  const replies = await Promise.all(
    sockets.map((socket) => socket.emitWithAck('party:join', { code })),
  );
  expect(replies.filter(({ ok }) => !ok)).toEqual([]);
  return () => sockets.forEach((socket) => socket.disconnect());
}

export const TV = { viewport: { width: 1920, height: 1080 }, isMobile: false, hasTouch: false };
