import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { TICK_MS, look, measure, step, walkers } from './walkers.js';

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('connection', (socket, { url }) => {
  walkers[Number(url.slice(1))].client = socket;
  socket.send('welcome');
});
await once(server, 'listening');

/** One frame for each client: a handle and two 16-bit coordinates for all in its sight, and no names. */
function tick() {
  step();
  for (const walker of walkers) {
    look(walker);
    const frame = Buffer.allocUnsafe(walker.seen.length * 6);
    let at = 0;
    for (const { handle, x, y } of walker.seen) {
      at = frame.writeUInt16LE(handle, at);
      at = frame.writeUInt16LE(Math.round(x * 100), at);
      at = frame.writeUInt16LE(Math.round(y * 100), at);
    }
    walker.client.send(frame);
  }
}

const tickets = walkers.map(({ handle }) => ({
  url: `ws://127.0.0.1:${server.address().port}/${handle}`,
}));
await measure(tickets, () => setInterval(tick, TICK_MS));
