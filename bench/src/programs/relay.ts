import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { BareGame, type BarePick } from './bare-game.ts';
import { openJournal, type Journal } from './journal.ts';

// The yardstick: socket.io on its defaults, with no checks. Given a file, it syncs each pick to it.

const [file] = process.argv.slice(2);
const keep: Journal = file ? openJournal(file) : (_entry, answer) => answer();
const games = new Map<string, BareGame>();
const http = createServer();
const io = new Server(http, { serveClient: false });

io.on('connection', (socket) => {
  socket.on('join', (room: string, acknowledge: () => void) => {
    if (!games.has(room)) games.set(room, new BareGame());
    void socket.join(room);
    acknowledge();
  });

  socket.on('pick', (pick: BarePick & { readonly room: string }, acknowledge: () => void) => {
    keep(pick, () => {
      const reveal = games.get(pick.room)?.pick(pick);
      if (reveal) io.to(pick.room).emit('reveal', reveal);
      else socket.to(pick.room).emit('picked', pick.seat);
      acknowledge();
    });
  });
});

const port = Number(process.env['PORT']);
http.listen(port, '127.0.0.1', () => console.log(`Listening at http://127.0.0.1:${port}/`));
