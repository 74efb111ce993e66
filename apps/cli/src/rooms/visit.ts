import { Connection, type Status } from '@moropinzee/client';
import type { Replies, RoomView } from '@moropinzee/protocol';
import { Failure } from '../failure.ts';
import { withTerminal, type Terminal } from '../terminal/terminal.ts';
import { PARTY_MESSAGE } from './destination.ts';
import type { Identity } from './tokens.ts';

/** For a server that takes the connection and never greets it. */
const PATIENCE_MS = 10_000;
const GOODBYE_MS = 1000;

/** One run's stay on a server. */
export type Visit = Identity & { readonly terminal: Terminal; readonly connection: Connection };

/** A server must answer at the start. Once it has, a lost connection is waited for. */
export function withVisit(
  identity: Identity,
  token: string,
  use: (visit: Visit) => Promise<void>,
): Promise<void> {
  return withTerminal(async (terminal) => {
    const connection = new Connection(identity.server, token);
    terminal.ended.addEventListener('abort', () => hangUp(connection));

    const status = await firstStatus(connection, terminal.ended);
    if (terminal.ended.aborted) return;
    if (status.is !== 'online') throw new Failure(describeNoEntry(identity.server, status));

    connection.on('status', (now) => terminal.say(describeStatus(now), 'yellow'));
    await use({ ...identity, terminal, connection });
  });
}

/** For a command without which the visit cannot go on. */
export function viewOrFailure(reply: Replies['room:open']): RoomView {
  if (reply.ok) return reply.view;
  throw new Failure(reply.kind === 'party' ? PARTY_MESSAGE : reply.message);
}

function hangUp(connection: Connection): void {
  connection.close();
  // socket.io keeps a socket open until the server answers, and a frozen server never does.
  setTimeout(() => process.exit(), GOODBYE_MS).unref();
}

function firstStatus(connection: Connection, ended: AbortSignal): Promise<Status> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve({ is: 'offline' });
    connection.on('status', resolve);
    ended.addEventListener('abort', giveUp);
    setTimeout(giveUp, PATIENCE_MS).unref();
  });
}

function describeNoEntry(server: string, status: Status): string {
  if ('message' in status) return `${server} refused the connection: ${status.message}`;
  return `No Moropinzee server answers at ${server}. Check the address, and that it is running.`;
}

function describeStatus(status: Status): string {
  if (status.is === 'online') return 'Connected again.';
  if ('message' in status) return `${status.message} Still trying...`;
  return 'The connection is lost. Trying again...';
}
