import { createServer } from 'node:http';
import { Protocol, Room, Server, matchMaker } from '@colyseus/core';
import { Encoder, StateView, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { TICK_MS, look, measure, step, walkers } from './walkers.js';

// Enough that the buffer never has to grow.
Encoder.BUFFER_SIZE = 32 * 1024 * 1024;

const Player = schema({ name: t.string(), x: t.float32(), y: t.float32() }, 'Player');
const Town = schema({ players: t.map(Player).view() }, 'Town');

class TownRoom extends Room {
  state = new Town();
  autoDispose = false;
  seatReservationTimeout = 600;
  // Each tick sends its own patch, so that the two cannot drift apart.
  patchRate = null;

  onJoin(client, { handle }) {
    const walker = walkers[handle];
    walker.state = new Player({ name: walker.name, x: walker.x, y: walker.y });
    walker.client = client;
    client.view = new StateView();
    this.state.players.set(client.sessionId, walker.state);
  }

  tick() {
    step();
    for (const walker of walkers) {
      const { state, client } = walker;
      state.x = walker.x;
      state.y = walker.y;
      const { entered, left } = look(walker);
      for (const other of left) client.view.remove(other.state);
      for (const other of entered) client.view.add(other.state);
    }
    this.broadcastPatch();
  }
}

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http, pingInterval: 15_000 }),
  greet: false,
  gracefullyShutdown: false,
});
server.define('town', TownRoom);
await server.listen(0, '127.0.0.1');

const listing = await matchMaker.createRoom('town', {});
const tickets = [];
for (const { handle } of walkers) {
  const { sessionId } = await matchMaker.reserveSeatFor(listing, { handle });
  tickets.push({
    url: `ws://127.0.0.1:${http.address().port}/${listing.processId}/${listing.roomId}?sessionId=${sessionId}`,
    acknowledgement: [Protocol.JOIN_ROOM],
  });
}
const room = matchMaker.getLocalRoomById(listing.roomId);
await measure(tickets, () => setInterval(() => room.tick(), TICK_MS));
