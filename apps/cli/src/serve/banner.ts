import type { RunningServer } from '@moropinzee/server';
import { renderUnicodeCompact } from 'uqr';

/** The network address comes first, because it is the one to give to a friend. */
export function banner({ networkUrl, localUrl }: RunningServer): string {
  const network = networkUrl ?? 'none; only this machine can reach the server';
  const lines = ['Moropinzee is running.', '', `  Network: ${network}`, `  Local:   ${localUrl}`];
  if (networkUrl === null) return lines.join('\n');
  return [
    ...lines,
    '',
    'Scan to play on a phone:',
    renderUnicodeCompact(networkUrl, { border: 2 }),
  ].join('\n');
}
