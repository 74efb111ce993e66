/** Stands between a page and its server, so that a test can cut the line as a phone does. */
export function cable() {
  const open = new Set();
  let cut = false;
  return {
    attach: (page) =>
      Promise.all([
        page.route('**/socket.io/**', (route) => (cut ? route.abort() : route.continue())),
        page.routeWebSocket(/socket\.io/, (socket) => {
          if (cut) return socket.close();
          open.add(socket).add(socket.connectToServer());
        }),
      ]),
    async cut() {
      cut = true;
      await Promise.all([...open].map((socket) => socket.close()));
      open.clear();
    },
    mend: () => (cut = false),
  };
}

/**
 * A test clicks faster than any person, and at no steady pace. So each click in the page is stamped
 * `window.msBetweenClicks` after the one before, whenever it really came.
 */
export function paceClicks() {
  window.msBetweenClicks = 1000;
  let time = 0;
  const stamp = (event) => {
    time += window.msBetweenClicks;
    Object.defineProperty(event, 'timeStamp', { value: time });
  };
  addEventListener('click', stamp, { capture: true });
}

export const setPace = (page, ms) => page.evaluate((value) => (window.msBetweenClicks = value), ms);

/** Headless tabs are always visible, so a background tab is acted out. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
