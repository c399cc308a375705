import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readTown } from './town.ts';

function townWith(settings, environment) {
  const folder = mkdtempSync(join(tmpdir(), 'applejack-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'applejack.yaml'), settings);
  return readTown(folder, environment);
}

test('a variable fills a value or a part of one, and stays text whatever it holds', async () => {
  const { server, storage } = await townWith(
    'server:\n  port: ${PORT}\nstorage:\n  file: ${DIR}/$${DIR}.db',
    { PORT: '81', DIR: 'a: [$& ${PORT}' },
  );
  expect([server.port, storage.file]).toEqual([81, 'a: [$& ${PORT}/${DIR}.db']);
});

test('a wrong value from a variable is not shown', async () => {
  const { message } = await townWith('server:\n  port: ${SECRET}\n  logLevel: ${SECRET}', {
    SECRET: 'hunter2',
  }).catch((error) => error);
  expect(message).toMatch(/applejack.yaml:2: server.port.*\napplejack.yaml:3: server.logLevel/);
  expect(message).not.toContain('hunter2');
});

test('an empty file means the defaults', async () => {
  expect((await townWith('# nothing\n', {})).server.host).toBe('127.0.0.1');
});
