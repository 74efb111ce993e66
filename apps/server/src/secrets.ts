import { createHash } from 'node:crypto';
import { ID_LENGTH } from '@moropinzee/protocol';

const ID_ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** What is kept in place of a token or a ticket: the first 132 bits of its SHA-256. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest().toString('base64url', 0, 17).slice(0, 22);
}

/**
 * The same id for the same parts, so that a repeated command finds what it made the first time.
 * It is as hard to guess as its most secret part. Letters and digits survive any chat app.
 */
export function deriveId(...parts: readonly (string | number)[]): string {
  const digest = createHash('sha256').update(JSON.stringify(parts)).digest();
  const bytes = [...digest.subarray(0, ID_LENGTH)];
  return bytes.map((byte) => ID_ALPHABET.charAt(byte % ID_ALPHABET.length)).join('');
}
