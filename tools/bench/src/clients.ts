import { once } from 'node:events';
import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { Ticket } from './over-sockets.ts';
import { exchange } from './parent.ts';
import { percentile } from './statistics.ts';
import { Task } from './task.ts';

const IN_FLIGHT_EACH = 16;
const CONNECTING_AT_ONCE = 100;

const Reply = z.object({
  type: z.string(),
  id: z.int().optional(),
  answer: z.object({ ok: z.boolean() }).optional(),
});

interface Client {
  readonly ticket: Ticket;
  readonly socket: WebSocket;
  readonly stream: Socket;
}

function connect(ticket: Ticket): Promise<Client> {
  const { url, token, acknowledgement } = ticket;
  const socket = new WebSocket(url, { headers: token ? { authorization: `Bearer ${token}` } : {} });
  socket.on('close', (code) => {
    throw new Error(`The server closed a socket, with the code ${code}.`);
  });
  return new Promise((resolve) => {
    socket.once('upgrade', ({ socket: stream }) => {
      void once(socket, 'message').then(() => {
        if (acknowledgement) socket.send(Uint8Array.from(acknowledgement));
        resolve({ ticket, socket, stream });
      });
    });
  });
}

/** Gives how many payments were acknowledged, and adds the latency of each to the list. */
function payUntil(
  { ticket, socket, stream }: Client,
  endMs: number,
  latenciesMs: number[],
): Promise<number> {
  const sentAtMs = new Map<number, number>();
  const input = { to: ticket.to, amount: 1 };
  let sent = 0;
  const pay = (): void => {
    // One write for all that a turn sends keeps the clients from being what is measured.
    stream.cork();
    process.nextTick(() => stream.uncork());
    sentAtMs.set(++sent, performance.now());
    socket.send(JSON.stringify({ type: 'command', id: sent, name: 'economy.pay', input }));
  };
  return new Promise((resolve) => {
    socket.removeAllListeners('message').on('message', (data: Buffer, isBinary) => {
      if (isBinary) return;
      const { type, id = 0, answer } = Reply.parse(JSON.parse(data.toString()));
      if (type !== 'answer') return;
      if (!answer?.ok) throw new Error(`A payment was refused: ${data.toString()}`);
      const nowMs = performance.now();
      latenciesMs.push(nowMs - (sentAtMs.get(id) ?? NaN));
      sentAtMs.delete(id);
      if (nowMs < endMs) pay();
      else if (!sentAtMs.size) resolve(sent);
    });
    for (let count = 0; count < IN_FLIGHT_EACH; count++) pay();
  });
}

async function pay(clients: readonly Client[], durationMs: number): Promise<unknown> {
  const payFor = (forMs: number, latenciesMs: number[]): Promise<number[]> =>
    Promise.all(clients.map((each) => payUntil(each, performance.now() + forMs, latenciesMs)));
  const warming = await payFor(durationMs / 4, []);
  const latenciesMs: number[] = [];
  const startedMs = performance.now();
  const paid = await payFor(durationMs, latenciesMs);
  const value = (latenciesMs.length / (performance.now() - startedMs)) * 1000;
  return {
    sample: { value, p50Ms: percentile(latenciesMs, 0.5), p99Ms: percentile(latenciesMs, 0.99) },
    paid: paid.map((count, index) => count + (warming[index] ?? 0)),
  };
}

/** Counts what arrives, frame headers included, and decodes none of it. */
async function listen(clients: readonly Client[]): Promise<unknown> {
  const bytesRead = (): number => clients.reduce((sum, { stream }) => sum + stream.bytesRead, 0);
  const before = bytesRead();
  const tallies = clients.map(({ socket }) => {
    const tally = { frames: 0 };
    socket.on('message', () => tally.frames++);
    return tally;
  });
  await exchange('counting');
  return {
    bytes: bytesRead() - before,
    fewestFrames: Math.min(...tallies.map(({ frames }) => frames)),
  };
}

const task = Task.parse(JSON.parse(process.argv[2] ?? ''));
process.on('disconnect', () => process.exit());
const tickets = z.array(Ticket).parse(await exchange('ready'));
const connected: Client[] = [];
while (tickets.length)
  connected.push(...(await Promise.all(tickets.splice(0, CONNECTING_AT_ONCE).map(connect))));
await exchange('connected');
process.send?.(await (task.name === 'pay' ? pay(connected, task.durationMs) : listen(connected)));
