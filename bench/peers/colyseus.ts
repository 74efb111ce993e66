import { Client, type Room } from '@colyseus/sdk';
import type { Seat } from '@moropinzee/rules';
import type { Contender, Player } from '../src/contenders/contender.ts';
import { bundled, ServerProcess } from '../src/server-process.ts';

export const colyseus: Contender = {
  name: 'Colyseus',
  async start(defer) {
    const server = await ServerProcess.start([bundled('colyseus-server')], defer);
    const client = new Client(server.url);
    return {
      servers: [server],
      ticksWhenIdle: true,
      async openRoom() {
        const first = await client.create('duel');
        const second = await client.joinById(first.roomId);
        return { id: first.roomId, players: [playerIn(first, 0), playerIn(second, 1)] };
      },
    };
  },
};

function playerIn(room: Room, seat: Seat): Player {
  let accepted: (() => void) | undefined;
  room.reconnection.enabled = false;
  room.onMessage('accepted', () => accepted?.());
  room.onMessage('picked', () => {});
  return {
    pick: (_round, move) =>
      new Promise((resolve) => {
        accepted = resolve;
        room.send('pick', { seat, move });
      }),
    onReveal: (listener) => room.onMessage('reveal', listener),
  };
}
