import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODULES } from '@applejack/server';
import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { filesIn } from './docs.fixture.ts';
import { arrive, button, dialog, view } from './player.fixture.ts';
import {
  applejack,
  editSettings,
  eventually,
  newTown,
  pluginSource,
  scratchFolder,
  serve,
  unbundle,
  write,
} from './town.fixture.ts';

const TOUCH = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const PHONE = new URL('../../../plugins/phone/', import.meta.url);
const CLIENT = 'plugins/belfry/client.tsx';
const BELFRY = {
  ...filesIn('client-code.md'),
  'plugins/belfry/client.css': '.belfry-count { color: rgb(1, 2, 3) }',
  'plugins/belfry/public/bell.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
  'plugins/belfry/locales/es.yaml': "belfry.rung: '{count} campanadas'\nbelfry.title: Campanario",
};

const tool = (page, name) => button(page.locator('.toolbar'), name);
const idOf = async (page) => (await view(page, 'characters.current')).id;
const holds = (page, expected) =>
  eventually(async () => {
    const { stacks } = await view(page, 'inventory.carried');
    expect(stacks.map(({ count, item, slot }) => `${count} ${item} at ${slot}`)).toEqual(expected);
  });

/** Whether a patch of the town is in this colour, as the player sees it. */
async function shows(page, colour) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(
    async ([data, wanted]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = new DataView(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      let count = 0;
      for (let at = 0; at < pixels.byteLength; at += 4)
        if (pixels.getUint32(at) >>> 8 === wanted) count++;
      return count > 500;
    },
    [png, colour],
  );
}

browserTest(
  "the manual's client code adds a window, a tool and a drawing, and follows saves",
  async (open) => {
    const folder = await newTown(BELFRY);
    const server = await serve(folder);
    const page = await arrive(await open(server.url), 'Ann');
    const count = page.locator('.belfry-count');

    await tool(page, 'Belfry').waitFor();
    await page.keyboard.press('l');
    await button(page, 'Pull the rope').click();
    await count.getByText('Rung once').waitFor();
    expect(await count.evaluate((each) => getComputedStyle(each).color)).toBe('rgb(1, 2, 3)');
    await dialog(page, 'Belfry')
      .locator('img')
      .evaluate((image) => image.decode());
    await page.keyboard.press('Escape');
    await eventually(async () => expect(await shows(page, 0xffd700)).toBe(true));
    await page.keyboard.press('l');
    await button(page, 'Pull the rope').click();
    await page.keyboard.press('Escape');
    await eventually(async () => expect(await shows(page, 0xc0c0c0)).toBe(true));

    const spanish = await open(server.url, { locale: 'es' });
    const token = (await server.join('Bea')).client.token;
    await spanish.evaluate((each) => sessionStorage.setItem('applejack.token', each), token);
    await spanish.reload();
    await tool(spanish, 'Campanario').click();
    await spanish.locator('.belfry-count', { hasText: '2 campanadas' }).waitFor();
    await spanish.close();

    await tool(page, 'Inventory').click();
    await dialog(page, 'Inventory').waitFor();
    const replacing = BELFRY[CLIENT].replace(
      'windows: {',
      "windows: { 'inventory.carried': Tower,",
    );
    write(folder, { [CLIENT]: replacing });
    await count.waitFor();

    write(folder, { [CLIENT]: `${replacing}\nconst = 1;` });
    await eventually(() => expect(server.output()).toMatch(/plugins\/belfry\/client\.tsx:\d+/));
    await button(page, 'Pull the rope').click();
    await count.getByText('Rung 3 times').waitFor();

    write(folder, { [CLIENT]: replacing });
    editSettings(folder, /disabledPlugins: .*/, 'disabledPlugins: [belfry]');
    await dialog(page, 'Inventory').waitFor();
    await tool(page, 'Belfry').waitFor({ state: 'detached' });
    expect(await page.locator('link[href*=belfry]').count()).toBe(0);
    editSettings(folder, /disabledPlugins: .*/, 'disabledPlugins: []');
    await count.waitFor();
  },
);

/** It also imports every contract, which the page must supply for it to load at all. */
const FAULTY = `
${MODULES.map(({ id }) => `import '@applejack/${id === 'server' ? 'console' : id}/contract';`).join('')}
import { Frame, defineClient, usePage } from '@applejack/ui';
import { useEffect, useState } from 'preact/hooks';
const fail = () => { throw new Error('Planted'); };
function Part({ how }) {
  useEffect(() => (how === 'effect' ? fail() : how === 'cleanup' ? fail : undefined), [how]);
  return how === 'render' ? fail() : <p>Now {how}</p>;
}
function Faulty() {
  const [how, setHow] = useState('sound');
  const { connection } = usePage();
  return <Frame title="Faulty">
    <Part how={how} />
    {['render', 'effect', 'cleanup'].map((each) => <button onClick={() => setHow(each)}>{each}</button>)}
    <button onClick={fail}>handler</button>
    <button onClick={async () => { await null; fail(); }}>promise</button>
    <button onClick={() => connection.run('inventory.use', { stackId: 'none' })}>refusal</button>
  </Frame>;
}
export default defineClient({
  windows: { 'belfry.tower': Faulty, 'belfry.attic': Faulty },
  tools: ['tower', 'attic'].map((name) => ({ window: 'belfry.' + name, label: name, icon: 'bell.svg' })),
  things: { 'belfry.bell'(context) { context.fillStyle = '#ffd700'; context.fillRect(-1, -1, 2, 2); fail(); } },
});`;

browserTest('client code that throws takes down only its own window', async (open) => {
  const folder = await newTown({ ...BELFRY, [CLIENT]: FAULTY });
  const server = await serve(folder);
  const page = await arrive(await open(server.url), 'Ann');
  const [faulty, panel] = [dialog(page, 'Faulty'), dialog(page, 'Belfry')];

  for (const how of ['render', 'effect', 'handler', 'promise']) {
    await tool(page, 'tower').click();
    await button(faulty, how).click();
    await button(panel, 'Pull the rope').click();
    await page.keyboard.press('Escape');
  }
  await page.locator('.tag.thing', { hasText: 'Belfry' }).waitFor();
  await eventually(async () => expect(await shows(page, 0xb98a55)).toBe(true));
  expect(await shows(page, 0xffd700)).toBe(false);

  await tool(page, 'tower').click();
  await button(faulty, 'refusal').click();
  await page.getByText('That item is not there.').waitFor();
  await button(faulty, 'cleanup').click();
  await faulty.getByText('Now cleanup').waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await tool(page, 'Inventory').click();
  await dialog(page, 'Inventory').getByRole('button', { name: 'Apple × 3' }).click();
  await button(page, 'Split').waitFor();
  await button(page, 'Move').waitFor();

  await tool(page, 'attic').click();
  await button(faulty, 'render').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await tool(page, 'tower').click();
  await faulty.waitFor();
  write(folder, { [CLIENT]: `${FAULTY}\nfail();` });
  await panel.getByText('Rung 4 times').waitFor();
  await tool(page, 'tower').waitFor({ state: 'detached' });
  await tool(page, 'Phone').click();
  await page.locator('.phone').waitFor();
});

const GIFT = pluginSource(
  'gift',
  `dependsOn = [EconomyModule];
  initialize(services) {
    const { commands, economy } = services.resolve({ ...core.CoreServices, economy: Economy });
    commands.handle(core.defineCommand({ name: 'gift.give', description: 'Give', actor: 'any', input: z.object({ characterId: z.string() }) }),
      ({ input }) => economy.transfer(MINT, bankAccount(input.characterId), 50, 'gift.give'));
  }`,
  { top: `import { Economy, EconomyModule, MINT, bankAccount } from '@applejack/economy';` },
);

browserTest('two players write and pay by phone, one of them by touch', async (open) => {
  const server = await serve(await newTown({ 'plugins/gift.js': GIFT }));
  const ann = await arrive(await open(server.url), 'Ann');
  const bob = await arrive(await open(server.url, TOUCH), 'Bob');
  await ann.keyboard.press('f');
  await button(ann, 'Contacts').click();
  await ann.getByLabel('Character name').fill('Nobody');
  await button(ann, 'Add').click();
  await ann.locator('.phone').getByRole('alert').waitFor();
  await ann.getByLabel('Character name').fill('bob');
  await button(ann, 'Add').click();
  await button(ann.locator('.phone'), 'Bob').waitFor();
  await button(ann.locator('.phone'), 'Bob').click();
  await ann.locator('.phone').getByLabel('Message').fill('Lunch at <b>noon</b>?');
  await button(ann, 'Send').dblclick();

  await bob.getByText('Ann: Lunch at <b>noon</b>?').waitFor();
  await tool(bob, 'Phone').locator('mark', { hasText: '1' }).tap();
  await bob.locator('.phone em').waitFor();
  await bob.locator('.phone').getByRole('button', { name: /Ann/ }).tap();
  await tool(bob, 'Phone').locator('mark').waitFor({ state: 'detached' });
  await bob.locator('.phone').getByLabel('Message').fill('If you pay');
  await button(bob, 'Send').tap();
  await ann.locator('.phone').getByText('If you pay').waitFor();

  await server.admin.run('gift.give', { characterId: await idOf(ann) });
  await button(ann, 'Phone payment').click();
  await ann.getByText('In the bank: $50').waitFor();
  await ann.getByLabel('Amount').fill('20');
  await button(ann.locator('.phone'), 'Pay').dblclick();
  await bob.locator('.phone').getByText('Paid you $20').waitFor();
  expect(await view(bob, 'phone.home')).toMatchObject({ balance: 20 });
  expect(await bob.locator('.phone li').count()).toBe(3);
});

browserTest('the phone works as a copy, and from a tarball', async (open) => {
  const ejected = await newTown();
  expect(await applejack('plugin', 'eject', 'phone', ejected)).toMatchObject({ status: 0 });
  const [added, packs] = [await newTown(), scratchFolder()];
  unbundle(added);
  const cwd = join(ejected, 'plugins/phone');
  // The copy is packed by the published package's own list of files.
  const {
    name: packageName,
    version,
    files,
  } = JSON.parse(readFileSync(new URL('package.json', PHONE), 'utf8'));
  write(cwd, { 'package.json': JSON.stringify({ name: packageName, version, files }) });
  const name = execFileSync('npm', ['pack', '--silent', '--pack-destination', packs], { cwd });
  expect(await applejack('plugin', 'add', join(packs, String(name).trim()), added)).toMatchObject({
    status: 0,
  });

  for (const folder of [ejected, added]) {
    const server = await serve(folder);
    expect((await server.statuses()).phone.source).toMatch(/^plugins\//);
    const page = await arrive(await open(server.url), 'Ann');
    await tool(page, 'Phone').click();
    await page
      .locator('.phone nav img')
      .first()
      .evaluate((image) => image.decode());
    await page.close();
    await server.kill();
  }
});

async function townOfPlums() {
  const folder = await newTown({
    'content/bags.yaml':
      'items: { sack: { name: Sack, weight: 0.1, bag: { slots: 4, maxWeight: 9 } }, plum: { name: Plum, weight: 0.01, stackLimit: 7, effects: [{ effect: inventory.play-sound, sound: thud.wav }] } }',
    'public/thud.wav': readFileSync(new URL('public/chime.wav', PHONE)),
  });
  editSettings(folder, /startingItems:(\n {4}.*)+/, 'startingItems: { plum: 14, sack: 1 }');
  return serve(folder);
}

browserTest('the inventory does what it shows, by mouse and by touch', async (open) => {
  const server = await townOfPlums();
  const ann = await arrive(await open(server.url), 'Ann');
  const bob = await arrive(await open(server.url, TOUCH), 'Bob');
  const plums = (page, count) => button(page.getByRole('dialog'), `Plum × ${count}`).first();
  const howMany = ann.getByLabel('How many');

  await ann.keyboard.press('i');
  await plums(ann, 7).click();
  await howMany.fill('2');
  await button(ann, 'Drop').click();
  await plums(ann, 5).waitFor();
  expect(await howMany.inputValue()).toBe('5');
  expect(await button(ann, 'Merge').count()).toBe(0);
  await button(ann, 'Give to Bob').click();
  await bob.getByText('Ann gave you Plum × 5.').waitFor();
  await holds(ann, ['7 plum at 1', '1 sack at 2']);

  await plums(ann, 7).dragTo(button(ann, 'Sack'));
  await holds(ann, ['1 sack at 2']);
  await button(ann, 'Sack').click();
  await button(ann.getByRole('dialog'), 'Open').click();
  await plums(ann, 7).click();
  await button(ann, 'Use').click();
  await plums(ann, 6).waitFor();

  async function move(stack, target) {
    await stack.tap();
    await button(bob, 'Move').tap();
    await target.tap();
  }
  await tool(bob, 'Inventory').tap();
  await move(plums(bob, 5), button(bob, 'Empty slot 10'));
  await holds(bob, ['7 plum at 0', '7 plum at 1', '1 sack at 2', '5 plum at 9']);
  await move(plums(bob, 7), button(bob, 'Sack'));
  await holds(bob, ['7 plum at 1', '1 sack at 2', '5 plum at 9']);
  await move(button(bob, 'Sack'), plums(bob, 5));
  await holds(bob, ['7 plum at 1', '5 plum at 2', '1 sack at 9']);

  await ann.keyboard.press('Escape');
  for (const name of ['Bartholomew-Longname', 'Christabel-Longername']) {
    const { client, connect } = await server.join(name);
    await connect();
    const { x, y } = await view(ann, 'world.position');
    await client.run('world.walk', { x: x + name.length / 100, y });
    await ann.locator('.tag', { hasText: name }).waitFor();
  }
  await eventually(async () => {
    const boxes = await ann
      .locator('.tag:visible')
      .evaluateAll((tags) => tags.map((tag) => tag.getBoundingClientRect().toJSON()));
    const covers = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((a) => boxes.some((b) => covers(a, b)))).toEqual([]);
  });
});

browserTest('a trade that is lowered just before Confirm does not complete', async (open) => {
  const server = await townOfPlums();
  const ann = await arrive(await open(server.url, TOUCH), 'Ann');
  await ann.clock.install();
  const bob = await server.join('Bob');
  await bob.connect();
  await bob.client.run('commerce.trade', { to: await idOf(ann) });
  await button(ann, 'Accept').tap();
  const trade = dialog(ann, 'Trade');
  await button(trade, 'Plum × 7').first().tap();
  await button(trade, 'Offer all').tap();
  await trade.getByRole('group', { name: 'Your offer' }).getByText('Plum × 7').waitFor();

  async function offer(money) {
    await bob.client.run('commerce.offer', { money });
    const { revision } = (await bob.client.read('commerce.trade')).trade;
    await bob.client.run('commerce.confirm', { revision });
    await trade
      .getByRole('group', { name: 'Bob offers' })
      .getByText(`$${money}`, { exact: true })
      .waitFor();
  }
  await offer(500);
  await trade.locator('button:not([aria-disabled=true])', { hasText: 'Confirm' }).waitFor();
  // The page's time stands still, so the press comes 100 ms after the change however slow this machine is.
  await ann.clock.pauseAt(await ann.evaluate(() => Date.now() + 10_000));
  await offer(5);
  await ann.clock.runFor(100);
  await button(trade, 'Confirm').dispatchEvent('click');
  await ann.getByText('That has just changed. Look again.').waitFor();
  expect((await view(ann, 'commerce.trade')).trade.mine.isConfirmed).toBe(false);

  await ann.clock.resume();
  await button(trade, 'Confirm').tap();
  await trade.waitFor({ state: 'detached' });
  await holds(ann, ['7 plum at 1', '1 sack at 2']);
});
