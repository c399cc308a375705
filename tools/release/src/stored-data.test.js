import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Client } from '@applejack/client';
import { startTown, verifyTown } from '@applejack/server';
import { query, usePostgres } from '@applejack/test-cluster';
import { expect, onTestFinished, test } from 'vitest';
import { TOWNS, unpackTown } from './towns.fixture.js';
import { readJson } from './workspace.fixture.js';

const LAST_SEQUENCE = 225;

const newDatabase = usePostgres();

async function logIn(url, name) {
  const client = new Client({ url });
  await client.logIn({ name, password: 'long enough' });
  const { characters } = await client.read('characters.list');
  await client.run('characters.select', { characterId: characters[0].id });
  return client;
}

/** From the statement, since a payday is about to change the wallet. */
async function cashAsSaved(client) {
  const { lines } = await client.query('economy.statement', { limit: 100 });
  const saved = lines.filter(({ sequence }) => sequence <= LAST_SEQUENCE);
  return saved.reduce((sum, { change }) => sum + change, 0);
}

async function expectToOpenWhole(folder) {
  const rowCounts = readJson(TOWNS, 'format-1.rows.json');
  expect(await verifyTown(folder)).toEqual({
    problems: [],
    entryCount: LAST_SEQUENCE,
    rowCount: Object.values(rowCounts).reduce((sum, count) => sum + count),
  });

  const errors = [];
  const log = ({ level, message }) => level === 'error' && errors.push(message);
  const town = await startTown({ folder, port: 0, log, environment: {} });
  onTestFinished(() => town.stop());
  const running = town.kernel.modules().filter(({ isPlugin }) => isPlugin);
  expect(running.map(({ id }) => id).sort()).toEqual([
    'contraband',
    'duality',
    'officials',
    'richer-economy',
  ]);

  const cast = [];
  for (const name of ['Chloe', 'Bruno', 'Tess', 'Mabel', 'Otto'])
    cast.push(await logIn(town.url, name));
  const [chef, buyer, thief, mayor] = cast;
  expect(await Promise.all(cast.map(cashAsSaved))).toEqual([3413, 3055, 3185, 3575, 3305]);
  const carriedBy = async (client) =>
    (await client.read('inventory.carried')).stacks.map(({ item, count }) => `${count} ${item}`);
  expect((await carriedBy(chef)).sort()).toEqual(['1 frying-pan', '3 apple']);
  expect(await carriedBy(thief)).toEqual(['6 apple']);
  // Old payments say all that a trace needs. Old movements of items do not, and the trace says so.
  const ask = async (...question) =>
    (await town.kernel.query({ kind: 'system', id: 'test' }, ...question)).value;
  const [{ id: stackId }] = (await thief.read('inventory.carried')).stacks;
  expect(await ask('server.trace-item', { stackId })).toEqual({ steps: [], isComplete: false });
  const [{ id: chefId }] = (await chef.read('characters.list')).characters;
  const money = await ask('server.trace-money', { account: `cash:${chefId}` });
  const minted = money.steps.filter(({ from }) => from === 'mint');
  expect(minted.reduce((sum, { share }) => sum + share, 0)).toBe(money.amount);
  expect(await buyer.read('property.door', { doorId: 'home-1-front' })).toMatchObject({
    isOwn: true,
    keyholders: [{ name: 'Chloe' }],
  });
  expect((await thief.read('characters.current')).conditions).toContain('jailed');
  expect((await buyer.read('law.status')).wanted).not.toBeNull();
  const { lines } = await mayor.query('campaigns.log', { sessionId: '0my3ibmwphc9u3035j' });
  expect(JSON.stringify(lines)).toContain('Chloe');

  await town.stop();
  expect(errors).toEqual([]);
  expect((await verifyTown(folder)).problems).toEqual([]);
}

test('a town that was saved in format 1, after an evening of play, opens whole', async () => {
  await expectToOpenWhole(await unpackTown('format-1'));
});

test(
  'the same town, as format 1 is stored in PostgreSQL, opens whole',
  { tags: 'long' },
  async (context) => {
    const { url } = await newDatabase(context);
    await query(url, gunzipSync(readFileSync(join(TOWNS, 'format-1.postgres.sql.gz'))).toString());
    const folder = await unpackTown('format-1');
    rmSync(join(folder, 'data'), { recursive: true });
    appendFileSync(join(folder, 'applejack.yaml'), `\nstorage: { url: '${url}' }\n`);
    await expectToOpenWhole(folder);
  },
);
