import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { BareGame, type BarePick } from '../src/programs/bare-game.ts';

/** The relay's game, on Colyseus's default settings and with no synchronised state. */
class Duel extends Room {
  override maxClients = 2;

  override onCreate(): void {
    const game = new BareGame();
    this.onMessage('pick', (client, pick: BarePick) => {
      const reveal = game.pick(pick);
      if (reveal) this.broadcast('reveal', reveal);
      else this.broadcast('picked', pick.seat, { except: client });
      client.send('accepted');
    });
  }
}

const port = Number(process.env['PORT']);
const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('duel', Duel);
await server.listen(port, '127.0.0.1');
console.log(`Listening at http://127.0.0.1:${port}/`);
