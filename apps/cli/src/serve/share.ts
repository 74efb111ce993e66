import type { RunningServer } from '@moropinzee/server';
import { printable } from '../terminal/printable.ts';
import { openTunnel } from './tunnel.ts';

/** Twice as long as cloudflared itself waits to be given an address. */
const PATIENCE_MS = 30_000;

const DOWNLOADS = 'https://github.com/cloudflare/cloudflared/releases';
const INSTALLING: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'with "brew install cloudflared"',
  win32: 'with "winget install --id Cloudflare.cloudflared"',
  linux: `from ${DOWNLOADS}, which has a .deb and an .rpm for Linux`,
};

/**
 * Puts the server on the internet until `stopping`, and resolves with its address there.
 * When the tunnel fails, now or later, the host is told and the server carries on without it.
 */
export async function shareThroughTunnel(
  server: Pick<RunningServer, 'tunnelTarget' | 'shareAt'>,
  stopping: AbortSignal,
  patienceMs = PATIENCE_MS,
): Promise<string | null> {
  const tunnel = openTunnel(server.tunnelTarget);
  stopping.addEventListener('abort', () => tunnel.close());
  const tell = (news: string): void => {
    if (!stopping.aborted) console.error(printable(news));
  };

  let silent = false;
  const timer = setTimeout(() => {
    silent = true;
    tunnel.close();
  }, patienceMs);
  const address = await tunnel.address;
  clearTimeout(timer);

  if (address === null) {
    tell(describeFailure(silent ? `no address after ${patienceMs / 1000} s` : await tunnel.ended));
    return null;
  }
  server.shareAt(address);
  void tunnel.ended.then((reason) => {
    server.shareAt(null);
    tell(
      `The tunnel has closed (${reason}), so ${address} no longer works. The game goes on locally; start again for a new address.`,
    );
  });
  return address;
}

function describeFailure(reason: string | null): string {
  if (reason !== null) return `The tunnel could not be opened (${reason}). Serving locally.`;
  const how = INSTALLING[process.platform] ?? `from ${DOWNLOADS}`;
  return `--share needs cloudflared on the PATH. Install it ${how}. Serving locally.`;
}
