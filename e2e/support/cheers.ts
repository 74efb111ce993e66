/** A cheer vanishes by itself, so this keeps each one that the page shows, and gives a reader. */
export async function recordCheers(page) {
  const shown = await page.evaluateHandle(() => {
    const cheers = new Set();
    new MutationObserver(() => {
      for (const cheer of document.querySelectorAll('.cheers > *')) cheers.add(cheer);
    }).observe(document.body, { subtree: true, childList: true });
    return cheers;
  });
  return () => shown.evaluate((cheers) => [...cheers].map(({ textContent }) => textContent));
}
