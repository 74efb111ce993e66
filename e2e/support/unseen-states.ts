/**
 * Runs in the page, so it may use nothing outside itself. Lists the elements that are in some state,
 * and look just as they would without it. Those within the selector `ignored` are left out.
 */
export function unseenStates(ignored) {
  const ATTRIBUTES = ['aria-pressed', 'aria-disabled'];
  const CLASSES = ['chosen', 'hurry', 'lost', 'picked', 'playing', 'won', 'you'];
  /** A tick says it, in any colours. */
  const TICKED = '.bout-side.won:has(> .icon)';
  const LOOK = ['color', 'background', 'border', 'outline', 'text-decoration', 'opacity', 'filter'];

  function lookOf(element) {
    const styles = [element, ...element.querySelectorAll('*')].map((each) =>
      getComputedStyle(each),
    );
    return styles.flatMap((style) => LOOK.map((name) => style.getPropertyValue(name))).join();
  }

  function looksTheSameWith(element, attribute, value) {
    const [before, look] = [element.getAttribute(attribute), lookOf(element)];
    element.setAttribute(attribute, value);
    const same = lookOf(element) === look;
    element.setAttribute(attribute, before);
    return same;
  }

  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !(ignored && element.closest(ignored)),
    );
  const unseen = [
    ...ATTRIBUTES.flatMap((name) =>
      // A picked move is disabled too, and shows as picked.
      shown(`[${name}=true]`)
        .filter((element) => name === 'aria-pressed' || element.ariaPressed !== 'true')
        .filter((element) => looksTheSameWith(element, name, 'false')),
    ),
    ...CLASSES.flatMap((name) =>
      shown(`.${name}:not(${TICKED})`).filter((element) => {
        const others = [...element.classList].filter((each) => each !== name);
        return looksTheSameWith(element, 'class', others.join(' '));
      }),
    ),
    ...shown('[type=radio]:checked')
      .map((radio) => radio.closest('label'))
      .filter((label) => !label.matches('.chosen')),
  ];
  return unseen.map((element) => element.outerHTML.slice(0, 120));
}
