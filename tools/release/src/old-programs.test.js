import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Client } from '@applejack/client';
import { startTown } from '@applejack/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unpackTown } from './towns.fixture.js';
import { run } from './workspace.fixture.js';

const ADMIN_TOKEN = 'the-admin-token';
const MANUAL = readFileSync(new URL('../manuals/1.0.0.md', import.meta.url), 'utf8');
const FILES = Object.fromEntries(
  [...MANUAL.matchAll(/```\w+\n(?:\/\/|#) (\S+)\n(.*?)```/gs)].map(([, name, text]) => [
    name,
    text,
  ]),
);
const SETTINGS = `
  pawn: { place: pawn-shop }
  webhook: { url: 'http://127.0.0.1:9', secret: sesame }
  sso: { provider: 'http://127.0.0.1:9', townUrl: 'http://127.0.0.1:9', clientId: a, clientSecret: b }
`;

test("the programs in the manual of 1.0.0 work in a town of 1.0.0, beside that release's plugins", async () => {
  const folder = await unpackTown('new-1.0.0');
  const files = { ...FILES, 'plugins/tip-jar.ts': FILES['tip-jar-2.ts'] };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  appendFileSync(join(folder, 'applejack.yaml'), SETTINGS);

  const errors = [];
  const log = ({ level, message }) => level === 'error' && errors.push(message);
  const environment = { APPLEJACK_ADMIN_TOKEN: ADMIN_TOKEN };
  const town = await startTown({ folder, port: 0, log, environment });
  onTestFinished(() => town.stop());
  const admin = new Client({ url: town.url, token: ADMIN_TOKEN });
  const { plugins } = await admin.read('core.plugins');
  expect(plugins.map(({ id, state }) => `${id} ${state}`).sort()).toEqual(
    'busking contraband duality officials orchard pawn reputation richer-economy sso tip-jar webhook welcome'
      .split(' ')
      .map((id) => `${id} Loaded`),
  );

  const newcomer = async (name) => {
    const client = new Client({ url: town.url });
    await client.signUp({ name, password: 'long enough' });
    const { characterId } = await client.run('characters.create', { name });
    await client.run('characters.select', { characterId });
    return { client, characterId };
  };
  const [{ client, characterId }, bo] = [await newcomer('Ada'), await newcomer('Bo')];
  await client.run('welcome.donate');
  expect(await client.run('tip-jar.tip', { amount: 7 })).toEqual({ total: 7 });
  expect((await client.read('core.panel', { name: 'tip-jar.jar' })).blocks[0].text).toBe(
    'You have tipped $7. Your largest tip was $7.',
  );
  expect(await client.run('busking.play')).toEqual({ fame: 1 });

  vi.stubEnv('APPLEJACK_ADMIN_TOKEN', ADMIN_TOKEN);
  expect(
    await run(folder, process.execPath, 'engine.mjs', town.url, characterId, bo.characterId),
  ).toBe(
    'From afar: world.out-of-reach\nPaid: 25\nOutside the scope: accounts.command-out-of-scope\nOnce revoked: gateway.unauthenticated\n',
  );

  const pears = async () =>
    (await client.read('inventory.carried')).stacks.filter(({ item }) => item === 'pear');
  await admin.run('inventory.grant', { characterId, item: 'pear', count: 1 });
  await admin.run('world.teleport', { characterId, place: 'pawn-shop' });
  await client.run('pawn.pledge', { stackId: (await pears())[0].id });
  expect(await pears()).toEqual([]);
  await client.run('pawn.redeem');
  expect(await pears()).toHaveLength(1);

  const containerId = await client.run('orchard.rent');
  await expect(client.read('inventory.container', { containerId })).rejects.toMatchObject({
    code: 'inventory.no-access',
  });
  await admin.run('world.teleport', { characterId, place: 'farm' });
  expect(await client.read('inventory.container', { containerId })).toMatchObject({ slots: 10 });
  expect(errors).toEqual([]);
});
