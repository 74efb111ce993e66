import type { Socket } from 'socket.io';
import type { Pace } from '../quotas.ts';
import type { Stop } from '../store/store.ts';

/** One connection, after its handshake. */
export type Peer = {
  readonly socket: Socket;
  /** The hash of its token. Connections that share one are the same player. */
  readonly player: string;
  readonly address: string;
  readonly pace: Pace;
  /** How to end each of its subscriptions, by document. */
  readonly subscriptions: Map<string, Stop>;
};
