import { readLink, readReference } from '@moropinzee/protocol';
import type { Command } from 'commander';
import { homeUrl } from '../arguments.ts';
import { Failure } from '../failure.ts';

export const PARTY_MESSAGE = 'That is a party, not a room. Open its link in a browser.';

export type Destination = {
  readonly server: string;
  /** A code or an id. */
  readonly room: string;
  /** True for a code. An id never gives a new seat. */
  readonly invites: boolean;
};

/** A link names its own server; a code needs `--server`. */
export function readDestination(command: Command, typed: string, server?: string): Destination {
  const link = readLink(typed);
  if (link?.page === 'p') throw new Failure(PARTY_MESSAGE);

  const reference = readReference(typed);
  if (!reference || (link?.server && !URL.canParse(link.server))) {
    return command.error(`error: '${typed}' is not a link to a room, or a six-character code.`);
  }
  const home = link?.server ? homeUrl(link.server) : server;
  if (!home) return command.error('error: give the whole link, or name the server with --server.');

  if ('code' in reference) return { server: home, room: reference.code, invites: true };
  return { server: home, room: reference.id, invites: false };
}
