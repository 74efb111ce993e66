import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { SCREENSHOTS } from '../../scripts/steps/engines.js';
import { layoutFaults } from '../support/layout-faults.ts';

/** Any quicker, and the game may take two presses for one double tap. */
const BETWEEN_PRESSES_MS = 500;

/** What a person does with a browser's window, in WebDriver commands. */
export function windowOf(engine, send) {
  const run = (script, ...args) =>
    send('execute/sync', { script: `return (${script})(...arguments)`, args });
  const text = () => run(() => document.body.innerText);
  let sinceLastPress;

  return {
    run,
    open: (url) => send('url', { url }),
    sees: (words) => expect.poll(text).toContain(words),

    /** Asks for a size of page. A browser may keep its window wider than a phone. */
    async resize(width, height) {
      await send('window/rect', { width, height });
      const [sides, bars] = await run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await send('window/rect', { width: width + sides, height: height + Math.max(0, bars) });
    },

    async press(name) {
      await sinceLastPress;
      await expect.poll(() => run(centreOfButton, name), `the button ${name}`).not.toBeNull();
      const actions = [
        { type: 'pointerMove', ...(await run(centreOfButton, name)) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      sinceLastPress = setTimeout(BETWEEN_PRESSES_MS);
    },

    /** Saves a screenshot, and holds the screen to the same layout rules as any other. */
    async inspect(screen) {
      await expect.poll(() => run(isStill), 'the screen comes to rest').toBe(true);
      mkdirSync(SCREENSHOTS, { recursive: true });
      const name = `${engine.toLowerCase().replace(' ', '-')}-${screen}.png`;
      writeFileSync(join(SCREENSHOTS, name), await send('screenshot'), 'base64');
      expect.soft(await run(layoutFaults), screen).toEqual([]);
    },
  };
}

/** Null until there is such a button, enabled, with nothing over it. */
function centreOfButton(name) {
  const button = [...document.querySelectorAll('button:not([aria-disabled=true]), label')].find(
    (each) => (each.getAttribute('aria-label') ?? each.textContent).startsWith(name),
  );
  if (!button) return null;
  button.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = button.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return button.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

function isStill() {
  const moving = document.getAnimations().some(({ playState }) => playState === 'running');
  return !moving && document.fonts.status === 'loaded';
}
