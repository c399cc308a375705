/** @module-tag long */
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@applejack/client';
import { expect, test } from 'vitest';
import { ADMIN_TOKEN, newTown, scratchFolder, serve, write } from './town.fixture.ts';

const LONG = { timeout: 180_000 };
const page = readFileSync(new URL('../../../docs/engines.md', import.meta.url), 'utf8');
const blocks = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);

test('the exchange in docs/engines.md runs, and prints what the page says', LONG, async () => {
  const town = await serve(await newTown());
  const folder = scratchFolder();
  write(folder, { 'bridge.mjs': blocks('js')[0] });
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(folder, 'bridge.mjs'), town.url],
    { env: { ...process.env, APPLEJACK_ADMIN_TOKEN: ADMIN_TOKEN } },
  );
  expect(stdout).toBe(blocks('text')[0]);
});

test("an engine's sale pays only for what it could take, in one commit", LONG, async () => {
  const town = await serve(await newTown());
  const { client, characterId } = await town.join('Ada');
  const permissions = ['core.together', 'economy.adjust', 'inventory.adjust'];
  const { key } = await town.admin.createApiKey({ name: 'Scripts', permissions });
  const scripts = new Client({ url: town.url, token: key });
  const cash = (amount) => ({
    name: 'economy.adjust',
    input: { characterId, amount, reason: 'stall' },
  });
  const apples = (count) => ({
    name: 'inventory.adjust',
    input: { characterId, item: 'apple', count, reason: 'stall' },
  });
  const together = (...commands) => scripts.run('core.together', { commands });
  async function holdings() {
    const { stacks } = await town.admin.read('inventory.belongings', { characterId });
    const count = stacks
      .filter(({ item }) => item === 'apple')
      .reduce((sum, each) => sum + each.count, 0);
    return [(await client.read('economy.wallet')).cash, count];
  }
  const [money, count] = await holdings();

  await together(cash(-5), apples(3));
  expect(await holdings()).toEqual([money - 5, count + 3]);
  await expect(together(cash(100), apples(-count - 4))).rejects.toMatchObject({
    code: expect.stringMatching(/^inventory\./),
  });
  await expect(together(apples(1), cash(-money))).rejects.toMatchObject({
    code: expect.stringMatching(/^economy\./),
  });
  await expect(
    together(cash(1), { name: 'economy.grant', input: { characterId, amount: 1 } }),
  ).rejects.toMatchObject({ code: 'core.forbidden' });
  expect(await holdings()).toEqual([money - 5, count + 3]);
  await together(cash(9), apples(-2));
  expect(await holdings()).toEqual([money + 4, count + 1]);
});

test("the bot's example in docs/engines.md runs, and prints what the page says", LONG, async () => {
  const town = await serve(await newTown());
  const [ada, bo] = [await town.join('Ada'), await town.join('Bo')];
  const cashOf = async ({ client }) => (await client.read('economy.wallet')).cash;
  const before = await cashOf(bo);
  const folder = scratchFolder();
  write(folder, { 'engine.mjs': blocks('js')[1] });

  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(folder, 'engine.mjs'), town.url, ada.characterId, bo.characterId],
    { env: { ...process.env, APPLEJACK_ADMIN_TOKEN: ADMIN_TOKEN } },
  );

  expect(stdout).toBe(blocks('text')[1]);
  expect(await cashOf(bo)).toBe(before + 25);
  expect((await bo.client.read('world.position')).places).toContain('dealership');
  expect((await town.admin.read('accounts.keys')).keys).toEqual([]);
});

test(
  'a key reports positions only with the permission, and acts only for its characters',
  LONG,
  async () => {
    const town = await serve(await newTown());
    const [ada, bo] = [await town.join('Ada'), await town.join('Bo')];
    const { key } = await town.admin.createApiKey({
      name: 'Bot',
      commands: ['*'],
      characters: [ada.characterId],
    });
    const bot = new Client({ url: town.url, token: key });

    await expect(bot.run('world.report', { positions: [] })).rejects.toMatchObject({
      code: 'core.forbidden',
    });
    await expect(bot.query('server.log')).rejects.toMatchObject({ code: 'core.forbidden' });
    await expect(bot.actingFor(bo.characterId).read('economy.wallet')).rejects.toMatchObject({
      code: 'accounts.character-out-of-scope',
    });
  },
);
