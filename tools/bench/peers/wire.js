import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { openLedger } from './ledger.js';
import { exchange, task } from './task.js';

const ledger = openLedger(task, 64);
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('connection', (socket, { headers }) => {
  const payer = Number(headers.authorization.slice('Bearer '.length));
  socket.send(JSON.stringify({ type: 'welcome' }));
  socket.on('message', (data) => {
    const { id, input } = JSON.parse(data.toString());
    ledger.pay(payer, Number(input.to), input.amount);
    socket.send(JSON.stringify({ type: 'answer', id, answer: { ok: true, value: null } }));
  });
});
await once(server, 'listening');

const url = `ws://127.0.0.1:${server.address().port}`;
await exchange(
  ledger.pairs.map(({ payer, payee }) => ({ url, token: `${payer}`, to: `${payee}` })),
);
ledger.check(await exchange('started'));
process.send('done');
