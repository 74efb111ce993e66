import { readCode } from './code.ts';

export const ID_LENGTH = 20;

/** A way to name a room or a party. */
export type Reference = { readonly id: string } | { readonly code: string };

/** The pages that name one: a room's invite, a party's, the watch link, and a player's own game. */
export type Page = 'r' | 'p' | 'w' | 'g';

export type Link = {
  /** The server's address, ending in a slash; null when only a path was given. */
  readonly server: string | null;
  readonly page: Page;
  readonly key: string;
};

const PAGES: readonly Page[] = ['r', 'p', 'w', 'g'];
const ID = new RegExp(`^[A-Za-z0-9]{${ID_LENGTH}}$`);
const LINK =
  /(?:^|[\s<("'“‘])([^\s<("'“‘]*\/)?([rpwg])\/([A-Za-z0-9]+)(?![A-Za-z0-9]|\/[A-Za-z0-9])/i;

/** Longer text is not a pasted invitation, and is not searched. */
const LONGEST_PASTE = 2000;

/** Finds a link to a room or a party, also inside a pasted message. */
export function readLink(typed: string): Link | null {
  const [, prefix = '/', letter, key] = LINK.exec(typed.slice(0, LONGEST_PASTE)) ?? [];
  const page = PAGES.find((candidate) => candidate === letter?.toLowerCase());
  if (!page || !key) return null;
  if (prefix.startsWith('/')) return { server: null, page, key };
  return { server: /^https?:\/\//i.test(prefix) ? prefix : `http://${prefix}`, page, key };
}

/** An id, a code as typed, or a link that holds either. */
export function readReference(typed: string): Reference | null {
  const key = readLink(typed)?.key ?? typed.slice(0, LONGEST_PASTE).trim();
  if (ID.test(key)) return { id: key };
  const code = readCode(key);
  return code === null ? null : { code };
}

export function isLoopback(hostname: string): boolean {
  return /^(.+\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[?::1?\]?$/i.test(hostname);
}
