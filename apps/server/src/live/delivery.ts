import type { Server } from 'socket.io';
import type { Subscription } from './subscription.ts';

/** Spectators are served this many at a time, so that a crowd never holds up a pick. */
const CHUNK = 50;

/** Gives `send` one chunk in each turn of the event loop, without those who have left meanwhile. */
export function inChunks(
  all: readonly Subscription[],
  send: (chunk: readonly Subscription[]) => void,
  from = 0,
): void {
  if (from >= all.length) return;
  setImmediate(() => {
    send(all.slice(from, from + CHUNK).filter(({ ended }) => !ended));
    inChunks(all, send, from + CHUNK);
  });
}

/** Encodes the event once for all of them. */
export function broadcast(
  io: Server,
  to: readonly Subscription[],
  event: string,
  payload: unknown,
): void {
  // To socket.io, an empty list of rooms means every socket.
  if (to.length > 0) io.to(to.map(({ peer }) => peer.socket.id)).emit(event, payload);
}
