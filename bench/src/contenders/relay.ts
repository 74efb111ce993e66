import { randomBytes } from 'node:crypto';
import type { Seat } from '@moropinzee/rules';
import { scratchFolder, type Defer } from '../scope.ts';
import { bundled, ServerProcess } from '../server-process.ts';
import { connect } from './connect.ts';
import type { Contender, Player, WatchableArena } from './contender.ts';

export const relay: Contender<WatchableArena> = {
  name: 'Relay',
  start: (defer) => start([], defer),
};

/** The floor for any server that loses no acknowledged pick. */
export const durableRelay: Contender = {
  name: 'Durable relay',
  start: (defer) => start([`${scratchFolder(defer)}/journal`], defer),
};

async function start(args: readonly string[], defer: Defer): Promise<WatchableArena> {
  const server = await ServerProcess.start([bundled('relay'), ...args], defer);
  return {
    servers: [server],
    async openRoom() {
      const id = randomBytes(8).toString('hex');
      return { id, players: [await join(server.url, id, 0), await join(server.url, id, 1)] };
    },
    watch: (room) => join(server.url, room, null),
  };
}

async function join(url: string, room: string, seat: Seat | null): Promise<Player> {
  const socket = await connect(url);
  await socket.emitWithAck('join', room);
  return {
    pick: (_round, move) => socket.emitWithAck('pick', { room, seat, move }),
    onReveal: (listener) => socket.on('reveal', listener),
  };
}
