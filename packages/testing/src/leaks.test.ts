import { createServer } from 'node:net';
import { Plugin } from '@applejack/core';
import { expect, test } from 'vitest';
import { bootGame } from './index.ts';

function opening(open, close = () => undefined) {
  return class extends Plugin {
    manifest = {
      id: 'leaky',
      displayName: 'Leaky',
      version: '1.0.0',
      author: 'Test',
      requiresFrameworkVersion: '^1.0.0',
    };
    async ready() {
      await null;
      this.opened = open();
    }
    shutdown = () => void close(this.opened);
  };
}

test.each([
  ['a timer', () => setInterval(() => undefined, 1000), (timer) => clearInterval(timer)],
  ['a server', () => createServer().listen(0, '127.0.0.1'), (server) => server.close()],
])(
  '%s that a plugin leaves open fails the test, and one that it closes does not',
  async (kind, open, close) => {
    let leaked;
    const leaky = await bootGame({ plugins: [opening(() => (leaked = open()))] });
    await expect(leaky.stop()).rejects.toThrow(`leaky left ${kind} open`);
    close(leaked);
    await expect(
      (await bootGame({ plugins: [opening(open, close)] })).stop(),
    ).resolves.toBeUndefined();
  },
);

test('a plugin that did not load fails the test', async () => {
  const game = await bootGame({ plugins: [opening(() => JSON.parse('{'))] });
  await expect(game.stop()).rejects.toThrow(/Plugin leaky is Failed/);
});
