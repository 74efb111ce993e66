import { describeLength, type Settings } from '@moropinzee/game';

const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** A name for use inside a sentence, where a right-to-left one would flip the score beside it. */
export function isolate(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString('en')} ${number === 1 ? one : many}`;
}

/** Tells the style sheet how long a line is, so that a long name shrinks it and cuts nothing off. */
export function fitted(line: string): { '--length': number } {
  return { '--length': line.length };
}

/** "Best of 3 · 10 s a round" */
export function describePace({
  firstTo,
  timerSeconds,
}: Pick<Settings, 'firstTo' | 'timerSeconds'>): string {
  const length = describeLength(firstTo);
  return timerSeconds === null ? length : `${length} · ${timerSeconds} s a round`;
}
