import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Notes how to stop what has just been started. Things stop in the reverse order. */
export type Defer = (stop: () => unknown) => void;

export async function scoped<Result>(work: (defer: Defer) => Promise<Result>): Promise<Result> {
  const stops: (() => unknown)[] = [];
  try {
    return await work((stop) => stops.unshift(stop));
  } finally {
    for (const stop of stops) await stop();
  }
}

/** Inside the checkout, because the system's temporary folder may be memory, where a sync is free. */
export function scratchFolder(defer: Defer): string {
  const folder = mkdtempSync(join(import.meta.dirname, '../dist/data-'));
  defer(() => rmSync(folder, { recursive: true }));
  return folder;
}
