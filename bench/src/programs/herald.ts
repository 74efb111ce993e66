import { createServer } from 'node:http';
import { Server } from 'socket.io';

// The yardstick for a rumble's reveal: socket.io on its defaults, with no rules and no storage.
// It acknowledges picks, and on the last sends each socket its own copy of a message.

const http = createServer();
const io = new Server(http, { serveClient: false });
let [picks, message]: [number, unknown] = [0, null];

io.on('connection', (socket) => {
  socket.on('prepare', (next: unknown, acknowledge: () => void) => {
    [picks, message] = [0, next];
    acknowledge();
  });

  socket.on('pick', (acknowledge: () => void) => {
    const { sockets } = io.of('/');
    acknowledge();
    picks += 1;
    if (picks === sockets.size) sockets.forEach((each) => each.emit('reveal', message));
  });
});

const port = Number(process.env['PORT']);
http.listen(port, '127.0.0.1', () => console.log(`Listening at http://127.0.0.1:${port}/`));
