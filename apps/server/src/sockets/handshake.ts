import type { IncomingMessage } from 'node:http';
import { refuse, type Refusal } from '@moropinzee/game';
import { PROTOCOL_VERSION, TOKEN } from '@moropinzee/protocol';
import { requestedHost } from '../addresses.ts';
import type { Settings } from '../settings.ts';

export function checkAuth({ protocol, token }: Record<string, unknown>): Refusal | null {
  if (protocol !== PROTOCOL_VERSION) {
    return refuse('invalid', `This server speaks protocol ${PROTOCOL_VERSION}. Set auth.protocol.`);
  }
  if (typeof token !== 'string' || !TOKEN.test(token)) {
    return refuse('invalid', 'auth.token must be 21 to 128 URL-safe characters.');
  }
  return null;
}

/** CORS does not cover WebSocket, so another site's page is turned away here. Programs send no Origin. */
export function isOwnOrigin(
  request: IncomingMessage,
  { publicUrl, trustProxy }: Settings,
): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  if (publicUrl !== undefined && origin === new URL(publicUrl).origin) return true;
  return new URL(origin).host === requestedHost(request, trustProxy);
}
