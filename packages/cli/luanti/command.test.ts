import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ADMIN_TOKEN, applejack, eventually, newTown } from '../test/town.fixture.ts';
import { isRunning, serveWithLuanti, worldOf } from './server.fixture.ts';

test('the key is made once, kept private, and made again for a new world', async () => {
  const folder = await newTown({ 'luanti.conf': 'motd = Hello\ndisallow_empty_password = false' });
  const file = join(worldOf(folder), 'applejack.key');
  async function keyOfARun() {
    const server = await serveWithLuanti(folder);
    const key = readFileSync(file, 'utf8');
    expect((await server.admin.read('accounts.keys')).keys).toMatchObject([{ name: 'Luanti' }]);
    const [parameters, variables] = ['cmdline', 'environ'].map((name) =>
      readFileSync(`/proc/${server.luantiPid()}/${name}`, 'utf8'),
    );
    expect(await server.kill('SIGINT')).toBe(0);
    const log = readFileSync(join(folder, 'data', 'luanti', 'luanti.log'), 'utf8');
    for (const secret of [key, ADMIN_TOKEN])
      expect(parameters + variables + log + server.output()).not.toContain(secret);
    expect(server.complaints()).toEqual([]);
    return key;
  }

  const first = await keyOfARun();
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await keyOfARun()).toBe(first);
  await applejack('new-world', folder);
  expect(await keyOfARun()).not.toBe(first);

  const lines = readFileSync(join(folder, 'data', 'luanti', 'luanti.conf'), 'utf8').split('\n');
  expect(Object.fromEntries(lines.map((line) => line.split(' = ')))).toMatchObject({
    motd: 'Hello',
    disallow_empty_password: 'true',
    server_announce: 'false',
    bind_address: '127.0.0.1',
  });
});

test('no Luanti is left behind, whichever process is killed', async () => {
  const server = await serveWithLuanti(await newTown());
  const first = server.luantiPid();
  process.kill(server.tetherPid(), 'SIGKILL');
  await server.listened(2);
  expect(isRunning(first)).toBe(false);

  const rest = [server.luantiPid(), server.tetherPid(), server.worldPid()];
  await server.kill('SIGKILL');
  await eventually(() => expect(rest.filter(isRunning)).toEqual([]));
});
