import { signal } from '@preact/signals';
import { ROOT } from './root.ts';

/** Every value is saved as `{ format, value }`. A change of shape raises this, with a migration. */
const FORMAT = 1;

type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** What the history entry holds for us. It survives a refresh when storage is blocked. */
const carried = new Map<string, string>(
  Object.entries(isRecord(history.state) ? history.state : {}).map(([key, text]) => [
    key,
    String(text),
  ]),
);

const historyShelf: Shelf = {
  getItem: (key) => carried.get(key) ?? null,
  setItem(key, text) {
    carried.set(key, text);
    history.replaceState(historyState(), '');
  },
  removeItem(key) {
    if (carried.delete(key)) history.replaceState(historyState(), '');
  },
};

/** The most lasting comes first. Even naming a storage throws where it is blocked. */
const SHELVES: readonly (() => Shelf)[] = [
  () => localStorage,
  () => sessionStorage,
  () => historyShelf,
];

/** True once something could be kept only in memory. */
export const forgetful = signal(false);

export function historyState(): Record<string, string> {
  return Object.fromEntries(carried);
}

export function load<Value>(
  name: string,
  accepts: (value: unknown) => value is Value,
): Value | null {
  // A copy on a lesser shelf was made because the better one refused it, so it is the newer.
  for (const shelf of SHELVES.toReversed()) {
    const saved = attempt((): unknown => JSON.parse(shelf().getItem(keyOf(name)) ?? 'null'));
    if (isRecord(saved) && saved['format'] === FORMAT && accepts(saved['value']))
      return saved['value'];
  }
  return null;
}

export function save(name: string, value: unknown): void {
  const text = JSON.stringify({ format: FORMAT, value });
  let kept = false;
  for (const shelf of SHELVES) {
    attempt(() => {
      if (kept) shelf().removeItem(keyOf(name));
      else shelf().setItem(keyOf(name), text);
      kept = true;
    });
  }
  if (!kept) forgetful.value = true;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

/** Two servers can share an origin under different paths, and must not share a token. */
function keyOf(name: string): string {
  return `moropinzee${ROOT.pathname}${name}`;
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
