/** @module-tag long */
import { execFile, spawnSync } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { ChatLine } from '@applejack/chat/contract';
import { Client } from '@applejack/client';
import { Toast } from '@applejack/core';
import { expect, onTestFinished, test } from 'vitest';
import { examplesIn, filesIn } from './docs.fixture.ts';
import { eventually, newTown, serve, write } from './town.fixture.ts';

const RECIPES = filesIn('recipes.md');
const recipe = (...names) =>
  Object.fromEntries(
    Object.entries(RECIPES).filter(([file]) =>
      names.some((name) => file.startsWith(`plugins/${name}`)),
    ),
  );

async function outsideService(answer) {
  const server = createServer(async (request, response) =>
    answer(await text(request), response, request),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

test('every example compiles', { timeout: 180_000 }, () => {
  const cache = fileURLToPath(new URL('../node_modules/.cache', import.meta.url));
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'examples-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'preserve',
    target: 'es2023',
    types: ['node'],
    paths: { 'reputation/contract': ['./plugins/reputation/contract.ts'] },
  };
  const versions = examplesIn('plugins.md').map((code, index) => [`version-${index}.ts`, code]);
  write(folder, {
    ...RECIPES,
    ...filesIn('panels.md'),
    ...Object.fromEntries(versions),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { ...compilerOptions, allowImportingTsExtensions: true },
    }),
  });
  const tsc = fileURLToPath(new URL('../../../node_modules/typescript/bin/tsc', import.meta.url));
  expect(spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });
});

test("the tutorial's second version migrates the first one's tips, and has a setting and a panel", async () => {
  const [first, second] = examplesIn('plugins.md');
  const folder = await newTown({ 'plugins/tip-jar.ts': first });
  const server = await serve(folder);
  const { client } = await server.join('Ann');
  await client.run('tip-jar.tip', { amount: 7 });
  write(folder, {
    'plugins/tip-jar.ts': second,
    'applejack.yaml': 'plugins:\n  tip-jar:\n    limit: 500\n',
  });
  expect(await eventually(() => client.run('tip-jar.tip', { amount: 300 }))).toEqual({
    total: 307,
  });
  expect((await client.read('core.panel', { name: 'tip-jar.jar' })).blocks[0].text).toBe(
    'You have tipped $307. Your largest tip was $300.',
  );
});

test("the tutorial's club discounts a car, vetoes the roadster, and tells its members", async () => {
  const server = await serve(await newTown({ 'plugins/club.ts': examplesIn('plugins.md')[2] }));
  const [ann, bob] = [await server.join('Ann'), await server.join('Bob')];
  const priceFor = async ({ client }) => (await client.read('vehicles.models')).models[0].price;
  const toasts = [];
  (await ann.connect()).onNotice(Toast, ({ text }) => toasts.push(text));
  await ann.client.run('club.join', { tier: 'silver' });
  const price = await priceFor(ann);
  expect(price).toBe((await priceFor(bob)) * 0.9);

  await server.admin.run('world.teleport', { characterId: ann.characterId, place: 'dealership' });
  await expect(ann.client.run('vehicles.buy', { model: 'roadster' })).rejects.toThrow(
    'for gold members',
  );
  await bob.client.run('club.join', { tier: 'silver' });
  await eventually(() => expect(toasts).toEqual(['The club has a new silver member.']));
  const [form] = (await ann.client.read('core.panel', { name: 'club.desk' })).blocks;
  expect(form.fields[0].options[0]).toEqual({ value: 'silver', label: 'silver (2 members)' });
});

test('the escrow recipe gives an item back after a crash, and keeps it once the loan is due', async () => {
  const settings = (seconds) => ({
    'applejack.yaml': JSON.stringify({
      inventory: { startingItems: { apple: 3 } },
      plugins: { pawn: { place: 'dealership', seconds } },
    }),
  });
  const folder = await newTown({ ...recipe('pawn'), ...settings(600) });
  const first = await serve(folder);
  const { client, characterId } = await first.join('Ann');
  const apples = async () => (await client.read('inventory.carried')).stacks[0];
  const pledge = async () => client.run('pawn.pledge', { stackId: (await apples()).id });
  await expect(pledge()).rejects.toMatchObject({ code: 'world.not-there' });
  await first.admin.run('world.teleport', { characterId, place: 'dealership' });
  await pledge();
  expect(await apples()).toMatchObject({ count: 2 });

  await first.kill();
  write(folder, settings(0.05));
  const server = await serve(folder, { port: first.port });
  await client.run('pawn.redeem');
  expect(await apples()).toMatchObject({ count: 3 });

  await pledge();
  await eventually(async () =>
    expect((await server.admin.query('core.journal', { reason: 'pawn.due' })).entries).toHaveLength(
      1,
    ),
  );
  await expect(client.run('pawn.redeem')).rejects.toMatchObject({ code: 'pawn.no-loan' });
  expect(await apples()).toMatchObject({ count: 2 });
  expect(await client.read('economy.wallet')).toMatchObject({ cash: 2001 });
});

test('tenants of the apartments recipe neither see, hear, reach, pay nor loot each other', async () => {
  const settings = {
    inventory: { startingItems: { apple: 3 } },
    plugins: { flats: { place: 'town-hall' } },
  };
  const folder = await newTown({ ...recipe('flats'), 'applejack.yaml': JSON.stringify(settings) });
  const first = await serve(folder);
  const [ann, bob] = [await first.join('Ann'), await first.join('Bob')];
  const heard = [];
  const socket = await bob.connect();
  socket.onNotice(ChatLine, ({ text }) => heard.push(text));
  const seen = () => socket.figures.map(({ name }) => name).sort();
  const pay = () => ann.client.run('economy.pay', { to: bob.characterId, amount: 1 });
  for (const { characterId } of [ann, bob])
    await first.admin.run('world.teleport', { characterId, place: 'town-hall' });
  await pay();
  await eventually(() => expect(seen()).toEqual(['Ann', 'Bob']));

  for (const { client, characterId } of [ann, bob]) {
    await client.run('flats.enter');
    const home = { x: 2.5, y: 6.5, instance: `flats.${characterId}` };
    expect(await client.read('world.position')).toMatchObject(home);
  }
  await eventually(() => expect(seen()).toEqual(['Bob']));
  expect(await bob.client.read('world.nearby')).toEqual({ characters: [] });
  await ann.client.run('chat.yell', { text: 'Anyone there?' });
  await bob.client.run('chat.say', { text: 'Quiet here.' });
  await eventually(() => expect(heard).toEqual(['Quiet here.']));
  await expect(pay()).rejects.toMatchObject({ code: 'world.out-of-reach' });

  const [{ id: stackId }] = (await ann.client.read('inventory.carried')).stacks;
  await ann.client.run('inventory.drop', { stackId });
  const lying = async ({ client }) => (await client.read('inventory.ground')).stacks;
  const [apples] = await lying(ann);
  expect(await lying(bob)).toEqual([]);
  await expect(bob.client.run('inventory.pick-up', { stackId: apples.id })).rejects.toMatchObject({
    code: expect.stringMatching(/^(inventory|world)\./),
  });
  expect((await bob.client.read('world.things')).things).toMatchObject([{ label: 'Bathroom' }]);
  await expect(
    bob.client.read('world.map', { instance: `flats.${ann.characterId}` }),
  ).rejects.toMatchObject({ code: 'world.unknown-instance' });
  expect(first.output()).not.toMatch(/error/i);

  await first.kill();
  await serve(folder, { port: first.port });
  expect(await lying(ann)).toMatchObject([{ item: 'apple', count: 3 }]);
  await ann.client.run('inventory.pick-up', { stackId: apples.id });
  await ann.client.run('flats.leave');
  expect((await ann.client.read('world.position')).places).toContain('town-hall');
});

test('the webhook recipe delivers through an outage and a crash, and takes a signed call once', async () => {
  const received = [];
  let isUp = false;
  const url = await outsideService((body, response) => {
    if (isUp) received.push(JSON.parse(body));
    response.writeHead(isUp ? 204 : 503).end();
  });
  const folder = await newTown({
    ...recipe('webhook'),
    'applejack.yaml': `plugins:\n  webhook:\n    url: ${url}\n    secret: sesame\n`,
  });
  const first = await serve(folder);
  const { client, characterId } = await first.join('Ann');
  await first.admin.run('world.teleport', { characterId, place: 'dealership' });
  await client.run('vehicles.buy', { model: 'hatchback' });
  await first.kill();
  isUp = true;
  const server = await serve(folder, { port: first.port });
  await eventually(() =>
    expect(received).toContainEqual(expect.objectContaining({ model: 'hatchback' })),
  );

  const body = ` ${JSON.stringify({ id: 'order-1', characterId, amount: 50 })}`;
  const post = async (secret) => {
    const headers = {
      'x-signature': createHmac('sha256', secret).update(body).digest('hex'),
      'content-type': 'application/json',
    };
    return (
      await fetch(`${server.url}/api/plugins/webhook/reward`, { method: 'POST', body, headers })
    ).status;
  };
  expect([await post('wrong'), await post('sesame'), await post('sesame')]).toEqual([
    401, 200, 200,
  ]);
  expect(await client.read('economy.wallet')).toMatchObject({ cash: 550 });
  expect((await fetch(`${server.url}/api/plugins/webhook/other`)).status).toBe(404);
});

test('the login recipe lets in whoever the provider vouches for, and nobody else', async () => {
  const provider = await outsideService((body, response, { url, headers }) => {
    if (url === '/token')
      response
        .writeHead(new URLSearchParams(body).get('code') === 'good' ? 200 : 400)
        .end('{"access_token":"pass"}');
    else
      response
        .writeHead(headers.authorization === 'Bearer pass' ? 200 : 401)
        .end('{"sub":"42","preferred_username":"Ann"}');
  });
  const settings = {
    provider,
    townUrl: 'https://town.example',
    clientId: 'id',
    clientSecret: 'secret',
  };
  const { url } = await serve(
    await newTown({
      ...recipe('sso'),
      'applejack.yaml': JSON.stringify({ plugins: { sso: settings } }),
    }),
  );
  const [offered] = (await (await fetch(`${url}/api/login-providers`)).json()).value.providers;
  const logIn = async (code, withCookie = true) => {
    const { headers } = await fetch(url + offered.url, { redirect: 'manual' });
    const state = new URL(headers.get('location')).searchParams.get('state');
    const cookie = withCookie ? headers.get('set-cookie').split(';')[0] : '';
    const back = await fetch(
      `${url}/api/plugins/sso/callback?${new URLSearchParams({ code, state })}`,
      { redirect: 'manual', headers: { cookie } },
    );
    const token = /^\/#token=(.+)/.exec(back.headers.get('location') ?? '')?.[1];
    return token && new Client({ url, token }).read('accounts.me');
  };
  const ann = await logIn('good');
  expect(ann).toMatchObject({ name: 'Ann' });
  expect([await logIn('good'), await logIn('bad'), await logIn('good', false)]).toEqual([
    ann,
    undefined,
    undefined,
  ]);
  const inBrowser = { redirect: 'manual', headers: { accept: 'text/html' } };
  const refused = await fetch(`${url}/api/plugins/sso/callback`, inBrowser);
  expect(refused.headers.get('location')).toBe('/#refused=That+login+has+expired.+Start+again.');
});

test('the shared service recipe works whichever plugin arrives first', async () => {
  const folder = await newTown(recipe('busking'));
  const server = await serve(folder);
  const { client } = await server.join('Ann');
  expect((await server.statuses()).busking.state).toBe('Disabled');
  write(folder, recipe('reputation'));
  expect(await eventually(() => client.run('busking.play'))).toEqual({ fame: 1 });
  expect(await client.run('busking.play')).toEqual({ fame: 2 });
});

test("the README's plugin and the manual's item work as they are written", async () => {
  const [[plugin], [, item]] = [examplesIn('../README.md'), examplesIn('running.md', 'yaml')];
  const server = await serve(
    await newTown({ 'plugins/welcome.ts': plugin, 'content/pear.yaml': item }),
  );
  const { client, characterId } = await server.join('Ann');
  await client.run('welcome.donate');
  await server.admin.run('inventory.grant', { characterId, item: 'pear', count: 1 });
  expect(await client.read('economy.wallet')).toMatchObject({ cash: 1995 });
});

test.skipIf(process.platform === 'win32')("the manual's curl script buys a car", async () => {
  const { url } = await serve(await newTown());
  const { stdout } = await promisify(execFile)('bash', ['-ec', examplesIn('api.md', 'sh')[0]], {
    env: { ...process.env, URL: url, no_proxy: '127.0.0.1' },
    timeout: 50_000,
  });
  expect(stdout).toContain('"item":"vehicle-key"');
});
