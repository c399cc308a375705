import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, test } from 'vitest';
import { SharedStack } from './shared-stack.ts';
import { TrackedContext } from './tracked-context.ts';

const stack = new SharedStack();
const context = new TrackedContext(stack, ({ id }) => Number(id));
const asPlugin = (id, run) => context.run({ owner: { id, origin: { name: id } } }, run);
const running = () => new SharedStack(stack.buffer).read().frames.map(({ label }) => label);

test('calls into plugins nest, those into modules do not show, and a throw unwinds', () => {
  const inModule = (run) => context.run({ owner: { id: '3' } }, run);
  expect(asPlugin('1', () => inModule(() => asPlugin('2', running)))).toEqual([1, 2]);
  expect(() => asPlugin('1', () => JSON.parse(''))).toThrow();
  expect(running()).toEqual([]);
});

test('a plugin shows after an await, and in its timers and socket callbacks', async () => {
  const server = createServer((socket) => socket.end('hello')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const starts = [
    (done) => Promise.resolve().then(done),
    (done) => setTimeout(done),
    (done) => setImmediate(done),
    (done) => process.nextTick(done),
    (done) => queueMicrotask(done),
    (done) => connect(server.address().port, '127.0.0.1').on('data', done),
  ];
  for (const start of starts) {
    const seen = await new Promise((resolve) =>
      asPlugin('1', () => start(() => resolve(running()))),
    );
    expect([seen, running()], String(start)).toEqual([[1], []]);
  }
  server.close();
});

test('deep recursion neither overflows the stack nor loses its outermost frames', () => {
  const recurse = (depth) => (depth ? asPlugin('2', () => recurse(depth - 1)) : running());
  expect(asPlugin('1', () => recurse(100))).toEqual([1, ...Array(31).fill(2)]);
  expect(running()).toEqual([]);
});
