import { fsyncSync, openSync, writeSync } from 'node:fs';

/** As in Moropinzee's store, the entries of this many milliseconds share one sync. */
const WINDOW_MS = 2;

/** Calls `answer` once the entry is on disk. */
export type Journal = (entry: object, answer: () => void) => void;

/** The least that durability can cost: a line appended to a file for each entry. */
export function openJournal(path: string): Journal {
  const file = openSync(path, 'a');
  const waiting: { readonly line: string; readonly answer: () => void }[] = [];
  let flushedAt = -Infinity;

  function flush(): void {
    const batch = waiting.splice(0);
    flushedAt = performance.now();
    writeSync(file, batch.map(({ line }) => line).join(''));
    fsyncSync(file);
    for (const { answer } of batch) answer();
  }

  return (entry, answer) => {
    if (waiting.push({ line: `${JSON.stringify(entry)}\n`, answer }) > 1) return;
    const wait = flushedAt + WINDOW_MS - performance.now();
    if (wait >= 1) setTimeout(flush, wait);
    else setImmediate(flush);
  };
}
