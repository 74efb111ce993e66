import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** The computer's move, chosen before the player's. */
export type Sealed = {
  readonly move: string;
  /** Without it, the player could hash each move and compare. */
  readonly salt: string;
  /** What the Learner relied on, to be said after the round. */
  readonly reason: string | null;
};

export function seal(move: string, reason: string | null): Sealed {
  return { move, salt: bytesToHex(randomBytes(16)), reason };
}

/** Not by `crypto.subtle`, which plain http lacks. */
export function commitmentOf(sealed: Sealed): string {
  return bytesToHex(sha256(utf8ToBytes(openingOf(sealed))));
}

export function checkCommandOf(sealed: Sealed): string {
  return `printf %s '${openingOf(sealed)}' | sha256sum`;
}

function openingOf({ move, salt }: Sealed): string {
  return `${move}:${salt}`;
}
