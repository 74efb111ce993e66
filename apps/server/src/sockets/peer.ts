import type { Socket } from 'socket.io';
import type { Pace } from '../limits/quotas.ts';

/** One connection, after its handshake. */
export type Peer = {
  readonly socket: Socket;
  /** The hash of its token. Connections that share one are the same player. */
  readonly player: string;
  readonly address: string;
  readonly pace: Pace;
  /** Most peers have one, so this is replaced on a change and never keeps room to grow. */
  subscriptions: readonly { end(): void; readonly isSpent: boolean }[];
};
