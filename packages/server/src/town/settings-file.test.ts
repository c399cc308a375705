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

test.each([
  ['${DIR:-data}/w.db', {}, 'data/w.db'],
  ['${DIR:-data}/w.db', { DIR: '' }, 'data/w.db'],
  ['${DIR:-data}/w.db', { DIR: '${A:-b}' }, '${A:-b}/w.db'],
  ['${DIR:-}w.db', {}, 'w.db'],
  ['${DIR:-a:-$HOME}', { HOME: 'no' }, 'a:-$HOME'],
  ['pa$$word$HOME$', { HOME: 'no' }, 'pa$$word$HOME$'],
  ['$${DIR:-data} $${', {}, '${DIR:-data} ${'],
  ['${constructor:-a}', {}, 'a'],
])('%s with %j is %s', async (text, environment, expected) => {
  const { storage } = await townWith(`storage:\n  file: ${JSON.stringify(text)}`, environment);
  expect(storage.file).toBe(expected);
});

test('a default can be a number', async () => {
  expect((await townWith('server:\n  port: ${PORT:-81}', {})).server.port).toBe(81);
});

test.each(['${A-b}', '${A:?b}', '${A:b}', '${}', '${A', '${ A }', '${A:-${B}}', '${:-b}'])(
  '%s is refused with its line, and is not shown',
  async (text) => {
    const { message } = await townWith(`storage:\n  file: "hunter2${text}"`, {
      A: 'a',
      B: 'b',
    }).catch((error) => error);
    expect(message).toMatch(/^applejack.yaml:2: storage.file: expected \$\{NAME\} or/);
    expect(message).not.toContain('hunter2');
  },
);

test('an unset variable, and a variable in a key, are refused with their lines', async () => {
  await expect(townWith('server:\n  host: ${HOST}\n  ${KEY}: 1', {})).rejects.toThrow(
    /yaml:3: .*not a key\n.*yaml:2: server.host: .*HOST is not set|yaml:2: .*HOST is not set\n.*yaml:3: .*not a key/,
  );
});
