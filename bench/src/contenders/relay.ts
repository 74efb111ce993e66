import { randomBytes } from 'node:crypto';
import type { Seat } from '@moropinzee/rules';
import { bundled, ServerProcess } from '../server-process.ts';
import { connect } from './connect.ts';
import type { Contender, Player, WatchableArena } from './contender.ts';

export const relay: Contender<WatchableArena> = {
  name: 'Relay',
  async start(defer) {
    const server = await ServerProcess.start([bundled('relay')], defer);
    return {
      servers: [server],
      async openRoom() {
        const id = randomBytes(8).toString('hex');
        return { id, players: [await join(server.url, id, 0), await join(server.url, id, 1)] };
      },
      watch: (room) => join(server.url, room, null),
    };
  },
};

async function join(url: string, room: string, seat: Seat | null): Promise<Player> {
  const socket = await connect(url);
  await socket.emitWithAck('join', room);
  return {
    pick: (_round, move) => socket.emitWithAck('pick', { room, seat, move }),
    onReveal: (listener) => socket.on('reveal', listener),
  };
}
