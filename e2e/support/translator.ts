/**
 * Runs in the page, and translates it into capitals as a browser would: now, and whenever its text
 * changes. Each `manner` is a way in which some browser treats the text nodes.
 */
export function translate(manner) {
  const isEnglish = (node) => node.nodeType === Node.TEXT_NODE && /[a-z]/.test(node.data);

  function font(text) {
    const outer = document.createElement('font');
    outer.appendChild(document.createElement('font')).append(text);
    return outer;
  }

  const manners = {
    swapping(texts) {
      for (const text of texts) text.replaceWith(font(text.data.toUpperCase()));
    },
    merging(texts, parent) {
      parent.append(font(texts.map(({ data }) => data.toUpperCase()).join('')));
      for (const text of texts) text.remove();
    },
    rewriting(texts) {
      const whole = texts.map(({ data }) => data.toUpperCase()).join('');
      for (const text of texts) text.data = text === texts[0] ? whole : '';
    },
    copying(texts, parent) {
      for (const text of texts) text.replaceWith(text.data.toUpperCase());
      for (const name of parent.querySelectorAll(':scope > [translate=no]')) {
        name.replaceWith(name.cloneNode(true));
      }
    },
  };

  function translateAll() {
    for (const parent of document.querySelectorAll('#app *:not(svg *, textarea, option)')) {
      const texts = [...parent.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
      if (parent.translate && texts.some(isEnglish)) manners[manner](texts, parent);
    }
  }

  translateAll();
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => setTimeout(translateAll)).observe(document.body, changes);
}
