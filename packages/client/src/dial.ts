import { PROTOCOL_VERSION } from '@moropinzee/protocol';
import { io, type Socket } from 'socket.io-client';
import type { Stop } from './listeners.ts';

/** How long a WebSocket has to itself before polling is tried beside it. */
const HEAD_START_MS = 2000;
const HANDSHAKE_MS = 7000;
export const SHORTEST_PAUSE_MS = 250;
/** The longest wait before trying again, whether to connect or to repeat a command. */
export const LONGEST_PAUSE_MS = 2000;

type Caller = {
  /** The dialling is over, and the socket is the caller's to close. */
  onConnected(socket: Socket): void;
  /** Both ways have failed. They are still being tried. */
  onUnreachable(): void;
  /** The server has turned the connection away, and the dialling is over. */
  onRefused(reason: string): void;
};

/**
 * Tries a WebSocket and polling side by side, again and again, until one gets in. Neither can be
 * relied on, or waited for: a proxy may leave an upgrade unanswered, Firefox puts off a WebSocket
 * for up to a minute after failures, and polling fails on several nodes without sticky sessions.
 */
export function dial(server: string, token: string, caller: Caller): Stop {
  const trying = new Set<Socket>();
  const failed = new Set<Socket>();
  const headStart = setTimeout(addPolling, HEAD_START_MS);
  add(['websocket']);

  function addPolling(): void {
    // It moves to a WebSocket by itself where it can.
    if (trying.size === 1) add(['polling', 'websocket']);
  }

  function add(transports: string[]): void {
    const socket = openSocket(server, token, transports);
    trying.add(socket);
    socket.on('connect', () => {
      trying.delete(socket.off());
      stop();
      caller.onConnected(socket);
    });
    socket.on('disconnect', () => fail(socket));
    socket.on('connect_error', ({ message }) => {
      if (socket.active) return fail(socket);
      stop();
      caller.onRefused(message);
    });
  }

  function fail(socket: Socket): void {
    abortHandshake(socket);
    failed.add(socket);
    addPolling();
    if (failed.size === trying.size) caller.onUnreachable();
  }

  function stop(): void {
    clearTimeout(headStart);
    for (const socket of trying) {
      socket.off().disconnect();
      abortHandshake(socket);
    }
    trying.clear();
  }

  return stop;
}

function openSocket(server: string, token: string, transports: string[]): Socket {
  const { origin, pathname } = new URL(server);
  return io(origin, {
    path: `${pathname.replace(/\/$/, '')}/socket.io`,
    auth: { protocol: PROTOCOL_VERSION, token },
    transports,
    forceNew: true,
    timeout: HANDSHAKE_MS,
    reconnectionDelay: SHORTEST_PAUSE_MS,
    reconnectionDelayMax: LONGEST_PAUSE_MS,
  });
}

/** engine.io leaves an unanswered WebSocket open, and Chromium starts no other while it is. */
function abortHandshake({ io: { engine } }: Socket): void {
  if (engine.transport.name === 'websocket' && !engine.id) engine.transport.close();
}
