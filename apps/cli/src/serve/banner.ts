import { describeReach } from '@moropinzee/client';
import type { RunningServer } from '@moropinzee/server';
import { renderUnicodeCompact } from 'uqr';

const SHARED_NOTE =
  'The shared address may take a moment to work, and is new on every start. Cloudflare carries its traffic.';
const LOCAL_NOTE = 'For a friend who is somewhere else, start with --share.';

/** The address to give to a friend comes first, and is the one in the QR code. */
export function banner(
  { networkUrls, localUrl }: Pick<RunningServer, 'networkUrls' | 'localUrl'>,
  sharedUrl: string | null,
): string {
  const [network, ...others] = networkUrls;
  const none = sharedUrl ? [] : ['  Network: none; only this machine can reach the server'];
  const lines = [
    'Moropinzee is running.',
    '',
    ...(sharedUrl ? [`  Shared:  ${sharedUrl}`] : []),
    ...(network ? [`  Network: ${network}`] : none),
    ...others.map((url) => `  Or:      ${url}`),
    `  Local:   ${localUrl}`,
  ];
  const best = sharedUrl ?? network;
  if (!best) return lines.join('\n');

  const reach = describeReach(best);
  if (sharedUrl || reach) lines.push('', sharedUrl ? SHARED_NOTE : LOCAL_NOTE);
  lines.push('', `Scan to play on a phone${reach ? ` (${reach})` : ''}:`);
  return [...lines, renderUnicodeCompact(best, { border: 2 })].join('\n');
}
