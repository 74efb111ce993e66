import { refuse, type Refusal } from '@moropinzee/game';
import { PROTOCOL_VERSION, TOKEN } from '@moropinzee/protocol';

export function checkAuth({ protocol, token }: Record<string, unknown>): Refusal | null {
  if (protocol !== PROTOCOL_VERSION) {
    return refuse('invalid', `This server speaks protocol ${PROTOCOL_VERSION}. Set auth.protocol.`);
  }
  if (typeof token !== 'string' || !TOKEN.test(token)) {
    return refuse('invalid', 'auth.token must be 21 to 128 URL-safe characters.');
  }
  return null;
}
