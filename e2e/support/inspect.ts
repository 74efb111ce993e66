import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const EXTREMES = [
  { width: 320, height: 568 },
  { width: 640, height: 360 },
  { width: 3840, height: 2160 },
];

/**
 * Checks the screen as it stands: axe in both themes, and no sideways scrolling at any size.
 * With SCREENSHOTS set to a folder, it also saves what it saw.
 */
export async function inspect(page, name) {
  const folder = process.env.SCREENSHOTS;
  const size = page.viewportSize();
  const save = (variant) =>
    folder &&
    page.screenshot({ path: `${folder}/${test.info().project.name}-${name}-${variant}.png` });

  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await save(colorScheme);
    // The rays behind the page would leave axe unable to judge the contrast of text over them.
    await page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('body::before { display: none } html { background: var(--ray) }');
      document.adoptedStyleSheets = [sheet];
    });
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .withTags(WCAG_22_AA)
      .analyze();
    await page.evaluate(() => (document.adoptedStyleSheets = []));
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${name}, ${colorScheme}`).toEqual([]);
  }

  const phone = size.width < 600;
  for (const viewport of [...EXTREMES.filter(({ width }) => width < 1000 === phone), size]) {
    await page.setViewportSize(viewport);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `${name} at ${viewport.width} px`).toBeLessThanOrEqual(viewport.width);
    if (phone && viewport !== size) await save(viewport.width);
  }
}
