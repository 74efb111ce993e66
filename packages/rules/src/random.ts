/** Gives a whole number from 0 up to, but not including, `bound`; each is equally likely. */
export type Random = (bound: number) => number;

const WORD_RANGE = 2 ** 32;

/** Builds a `Random` on a source of unsigned 32-bit words. */
export function randomFromWords(nextWord: () => number): Random {
  return (bound) => {
    // Words past the last whole multiple of the bound would favour the low results.
    const fairRange = WORD_RANGE - (WORD_RANGE % bound);
    let word = nextWord();
    while (word >= fairRange) word = nextWord();
    return word % bound;
  };
}

/** The same sequence for the same whole-number seed. Predictable, so never for secrets. */
export function seededRandom(seed: number): Random {
  const GOLDEN_RATIO_STEP = 0x9e3779b9;
  let counter = scramble(scramble(Math.floor(seed / WORD_RANGE)) ^ seed);
  return randomFromWords(() => {
    counter = (counter + GOLDEN_RATIO_STEP) | 0;
    return scramble(counter);
  });
}

/** A one-to-one mix of a word's bits, with the multipliers of MurmurHash3's last step. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function oneOf<T>(items: readonly T[], random: Random): T {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to choose from.');
  return item;
}
