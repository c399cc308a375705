import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import {
  PASSWORD,
  arrive,
  button,
  dialog,
  inReach,
  pressByKeyboard,
  say,
  view,
} from './player.fixture.ts';
import { eventually, newTown, pluginSource, serve, write } from './town.fixture.ts';

const MARKUP = '<img src=x id=injected onerror=alert(1)><b id=injected>bold</b>';

const idOf = async (page) => (await view(page, 'characters.current')).id;
const cashOf = async (page) => (await view(page, 'economy.wallet')).cash;
const carriedBy = async (page) =>
  (await view(page, 'inventory.carried')).stacks.map(({ item, count, slot }) => [
    item,
    count,
    slot,
  ]);
const heard = (page, text) => page.getByRole('log').getByText(text).waitFor();

async function meet(open, server, ...names) {
  const pages = [];
  for (const name of names) {
    const page = await arrive(await open(server.url), name);
    await server.admin.run('world.teleport', {
      characterId: await idOf(page),
      place: 'job-centre',
    });
    pages.push(page);
  }
  return pages;
}

browserTest('two players meet, chat and trade, one by mouse and one by keyboard', async (open) => {
  const server = await serve(await newTown());
  const [ann, bob] = await meet(open, server, 'Ann', 'Bob');

  await say(ann, 'Apples for sale');
  await bob.locator('.bubble', { hasText: 'Apples for sale' }).waitFor();
  await heard(bob, /Ann.*Apples for sale/);
  await bob.keyboard.type('/pm a');
  await bob.getByRole('option', { name: 'Ann' }).waitFor();
  await bob.keyboard.press('Tab');
  await bob.keyboard.type('How much?\n');
  await heard(ann, /Bob.*How much\?/);
  await say(bob, '/pay Ann 999999');
  await bob.getByRole('log').locator('.refusal').waitFor();

  await button(inReach(ann, 'Bob'), /trade/i).click();
  await pressByKeyboard(bob, button(bob, 'Accept'));
  const annsOffer = ann.getByRole('group', { name: 'Your offer' });
  await button(ann, 'Apple × 3').dragTo(annsOffer);
  await bob.getByRole('group', { name: 'Ann offers' }).getByText('Apple × 3').waitFor();
  await bob.getByLabel('Cash').pressSequentially('25\n');
  await ann.getByRole('group', { name: 'Bob offers' }).getByText('$25').waitFor();
  await button(ann, 'Confirm').click();
  await bob.getByText('Confirmed', { exact: true }).waitFor();
  await pressByKeyboard(bob, button(bob, 'Confirm'));
  for (const page of [ann, bob]) await dialog(page, 'Trade').waitFor({ state: 'detached' });
  expect([await cashOf(ann), await cashOf(bob)]).toEqual([2025, 1975]);
  expect([await carriedBy(ann), await carriedBy(bob)]).toEqual([[], [['apple', 6, 0]]]);

  await bob.keyboard.press('i');
  await button(bob, 'Apple × 6').dragTo(bob.locator('.slot').nth(10));
  await eventually(async () => expect(await carriedBy(bob)).toEqual([['apple', 6, 10]]));

  const before = await view(ann, 'world.position');
  await ann.keyboard.down('d');
  await eventually(async () =>
    expect((await view(ann, 'world.position')).x).toBeGreaterThan(before.x + 1),
  );
  await ann.keyboard.up('d');
  // Ann's prediction, and Bob's smoothing of her, both end where the server says.
  await eventually(async () => {
    const { x, isMoving } = await view(ann, 'world.position');
    expect(isMoving).toBe(false);
    for (const page of [ann, bob]) {
      const style = await page.locator('.tag.person', { hasText: 'Ann' }).getAttribute('style');
      expect(Number(/[\d.]+/.exec(style)[0])).toBeCloseTo(x, 1);
    }
  });
});

browserTest(
  "a plugin's panel comes, changes and goes, and markup anywhere stays text",
  async (open) => {
    const folder = await newTown();
    const server = await serve(folder);
    const [ann, bob] = await meet(open, server, 'Ann', "O'Bob");

    await say(ann, MARKUP);
    await bob.locator('.bubble').getByText(MARKUP).waitFor();
    await heard(bob, MARKUP);
    await say(ann, `/describe ${MARKUP}`);
    await button(inReach(bob, 'Ann'), /look/i).click();
    await dialog(bob, 'Ann').getByText(MARKUP).waitFor();
    expect(await bob.locator('#injected').count()).toBe(0);

    await ann.keyboard.press('b');
    await dialog(ann, 'Bank').waitFor();
    await server.admin.run('world.teleport', { characterId: await idOf(ann), place: 'bank' });
    await ann.getByLabel('Name', { exact: true }).fill('<b id=injected>Fund</b>');
    await ann.keyboard.press('Enter');
    await button(ann, '<b id=injected>Fund</b>').waitFor();
    await ann.keyboard.press('Escape');

    const body = `initialize(services) {
    const text = ${JSON.stringify(MARKUP)};
    const presses = services.getRequiredService(core.Store).open(
      core.defineTable({ name: 'sign.presses', row: z.object({ id: z.string() }) }));
    services.getRequiredService(core.Commands).handle(
      core.defineCommand({ name: 'sign.press', description: 'Press' }), () => presses.put({ id: 'once' }));
    services.getRequiredService(core.Hud).register(core.definePanel({ name: 'sign.board', title: text }), () => [
      { type: 'text', text: presses.get('once') ? 'Pressed' : text },
      { type: 'table', columns: [text], rows: [[text]] },
      { type: 'button', label: 'Press it', command: 'sign.press' },
    ]);
  }`;
    write(folder, { 'plugins/sign.ts': pluginSource('sign', body) });
    const panel = ann.getByRole('group', { name: MARKUP });
    await panel.getByRole('cell', { name: MARKUP }).last().waitFor();
    await button(panel, 'Press it').click();
    await bob.getByText('Pressed').waitFor();
    expect(await ann.locator('#injected').count()).toBe(0);
    rmSync(join(folder, 'plugins/sign.ts'));
    await panel.waitFor({ state: 'detached' });

    await ann.keyboard.press('o');
    await button(ann, 'Switch character').click();
    await ann.getByLabel('Character name').fill(MARKUP);
    await ann.keyboard.press('Enter');
    await ann.getByRole('alert').waitFor();
    expect(await ann.locator('#injected').count()).toBe(0);
    await button(ann, 'Delete').click();
    await button(ann.getByRole('alertdialog'), 'Delete').click();
    await eventually(async () =>
      expect((await view(ann, 'characters.list')).characters).toEqual([]),
    );
  },
);

browserTest(
  'the page outlives a restart, and what was done meanwhile happens once',
  async (open) => {
    const folder = await newTown();
    const server = await serve(folder);
    const [ann] = await meet(open, server, 'Ann');
    await ann.keyboard.press('i');
    await button(ann, 'Apple × 3').click();

    await server.kill();
    await ann.getByText('Reconnecting').waitFor();
    await button(ann, 'Use').dblclick();
    await serve(folder, { port: server.port });
    await button(ann, 'Apple × 2').waitFor();
    await ann.getByText('Reconnecting').waitFor({ state: 'detached' });
    await say(ann, 'Still here');
    await ann.locator('.bubble', { hasText: 'Still here' }).waitFor();
    expect(await carriedBy(ann)).toEqual([['apple', 2, 0]]);
  },
);

browserTest('an action whose answer is lost with the connection happens once', async (open) => {
  const server = await serve(await newTown());
  const [ann] = await meet(open, server, 'Ann');
  let timesSent = 0;
  await ann.routeWebSocket(/socket/, (page) => {
    const upstream = page.connectToServer();
    let isLosing = false;
    page.onMessage((message) => {
      if (message.includes('inventory.use') && ++timesSent === 1) isLosing = true;
      upstream.send(message);
    });
    upstream.onMessage((message) => {
      if (!isLosing) page.send(message);
      else if (message.includes('"answer"')) page.close();
    });
  });
  await ann.reload();

  await button(ann, 'Inventory').click();
  await button(ann, 'Apple × 3').click();
  await button(ann, 'Use').click();
  await eventually(() => expect(timesSent).toBe(2));
  await button(ann, 'Use').and(ann.locator('[aria-busy=false]')).waitFor();
  await button(ann, 'Apple × 2').waitFor();
  expect(await carriedBy(ann)).toEqual([['apple', 2, 0]]);
});

browserTest('links log in only whom they should, and the page speaks Spanish', async (open) => {
  const server = await serve(await newTown());
  const { client } = await server.join('Mallory');
  const page = await open(`${server.url}/#token=${client.token}`);
  await button(page, 'Log in').waitFor();
  expect(page.url()).not.toContain('token');

  await page.goto(/http\S+#owner=[\w-]+/.exec(server.output())[0]);
  await arrive(page, 'Ann');
  await eventually(async () => expect((await view(page, 'accounts.me')).roles).toContain('owner'));

  const { accountId } = await client.read('accounts.me');
  const reset = await open((await server.admin.createResetLink(accountId)).link, {
    locale: 'es-MX',
  });
  await reset.getByLabel('Contraseña nueva').fill(`${PASSWORD} too`);
  await reset.keyboard.press('Enter');
  await reset.getByRole('progressbar', { name: 'Hambre' }).waitFor();
  await client.logIn({ name: 'Mallory', password: `${PASSWORD} too` });
  await button(reset, 'Inventario').click();
  await button(reset, 'Manzana × 3').waitFor();
  await button(reset, 'Opciones').click();
  await reset.getByRole('combobox', { name: 'Idioma' }).selectOption('en');
  await reset.getByRole('progressbar', { name: 'Hunger' }).waitFor();
});

browserTest('a link code from Options lets an engine play the same character', async (open) => {
  const server = await serve(await newTown());
  const [ann] = await meet(open, server, 'Ann');
  const characterId = await idOf(ann);
  await ann.keyboard.press('o');
  await button(ann, 'Play this account in a 3D game').dblclick();
  const linkCode = await dialog(ann, 'Options').getByRole('status').locator('kbd').textContent();

  const engine = server.admin.engine();
  const identities = [{ provider: 'game', subject: 'ann' }];
  engine.join({ player: '1', identities, name: 'ann', linkCode });
  const events = [];
  await eventually(async () => {
    events.push(...(await engine.exchange()).events);
    expect(events).toContainEqual({ type: 'character', player: '1', characterId, name: 'Ann' });
  });
  await ann.getByText('You have connected from somewhere else.').waitFor();
});
