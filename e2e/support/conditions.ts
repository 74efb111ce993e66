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

/** Headless tabs are always visible, so a background tab is acted out. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
