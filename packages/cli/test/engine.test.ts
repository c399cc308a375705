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

test('the example in docs/engines.md runs, and prints what the page says', LONG, async () => {
  const town = await serve(await newTown());
  const [ada, bo] = [await town.join('Ada'), await town.join('Bo')];
  const cashOf = async ({ client }) => (await client.read('economy.wallet')).cash;
  const before = await cashOf(bo);
  const folder = scratchFolder();
  write(folder, { 'engine.mjs': blocks('js').join('\n') });

  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(folder, 'engine.mjs'), town.url, ada.characterId, bo.characterId],
    { env: { ...process.env, APPLEJACK_ADMIN_TOKEN: ADMIN_TOKEN } },
  );

  expect(stdout).toBe(blocks('text')[0]);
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
