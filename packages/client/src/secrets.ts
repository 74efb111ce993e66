import { TOKEN } from '@moropinzee/protocol';
import { nanoid } from 'nanoid';

/** Unguessable, and fit to be a token, a ticket or a request id. */
export function newSecret(): string {
  return nanoid();
}

export function isToken(value: unknown): value is string {
  return typeof value === 'string' && TOKEN.test(value);
}
