import { io, type Socket } from 'socket.io-client';

/** A WebSocket connection of its own. It ends when its server does. */
export function connect(url: string, auth: object = {}): Promise<Socket> {
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
  return new Promise((resolve, reject) => {
    socket.once('connect', () => resolve(socket)).once('connect_error', reject);
  });
}
