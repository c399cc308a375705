import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { arrive, button, dialog, row, say, view } from './player.fixture.ts';
import { eventually, newTown, serve, write } from './town.fixture.ts';

function switchOff(folder, modules) {
  const settings = readFileSync(join(folder, 'applejack.yaml'), 'utf8');
  write(folder, {
    'applejack.yaml': settings.replace(/disabledModules: .*/, `disabledModules: [${modules}]`),
  });
}

/** Ann signs up. `asked` gathers the namespaces of all that her page asks of the server. */
async function annIn(open, server) {
  const page = await open(server.url);
  const asked = new Set();
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const { name } = JSON.parse(payload);
      if (name) asked.add(name.split('.')[0]);
    }),
  );
  await arrive(page, 'Ann');
  const { id: characterId } = await view(page, 'characters.current');
  const goTo = (place) => server.admin.run('world.teleport', { characterId, place });
  return { page, asked, goTo };
}

const keysOf = (page) =>
  page.getByRole('navigation', { name: 'Windows' }).locator('small').allTextContents();
const offered = (page, label) => button(page.getByRole('region', { name: 'In reach' }), label);

async function walk(page) {
  const before = await view(page, 'world.position');
  await page.keyboard.down('d');
  await eventually(async () =>
    expect((await view(page, 'world.position')).x).toBeGreaterThan(before.x + 1),
  );
  await page.keyboard.up('d');
}

/** Each key is pressed with the map open, which another window would replace. */
async function expectDeadKeys(page, keys) {
  await page.keyboard.press('m');
  for (const key of keys) {
    await page.keyboard.press(key);
    expect(await page.getByRole('dialog').getAttribute('aria-label'), key).toBe('Map');
  }
  await page.keyboard.press('Escape');
}

const warnings = (page) => page.locator('.toasts .warning').allTextContents();

browserTest(
  'a town without vehicles, law, needs and campaigns has no trace of them',
  async (open) => {
    const off = ['vehicles', 'law', 'needs', 'campaigns'];
    const folder = await newTown();
    switchOff(folder, off);
    const { page, asked, goTo } = await annIn(open, await serve(folder));
    const guide = page.getByRole('region', { name: 'Getting started' });

    await walk(page);
    await say(page, 'A quiet town');
    await page.getByRole('log').getByText('A quiet town').waitFor();

    await goTo('plaza');
    await offered(page, 'Browse Food cart').click();
    await button(row(page, 'Hot dog'), 'Buy for $14').click();
    await page.keyboard.press('i');
    await button(dialog(page, 'Inventory'), 'Hot dog').waitFor();
    await page.keyboard.press('Escape');
    expect(await warnings(page)).toEqual([]);

    await goTo('bank');
    await offered(page, 'Use the bank').click();
    await page.getByLabel('Amount').first().fill('100');
    await button(page, 'Deposit').click();
    await row(page.getByRole('group', { name: 'Statement' }), '+$100').waitFor();
    await page.keyboard.press('Escape');

    expect(await guide.getByRole('listitem').allTextContents()).toEqual([
      '1Get a job',
      '2Run an errand',
    ]);
    await goTo('job-centre');
    await button(guide, 'See the jobs').click();
    await button(row(page, 'Cook meals'), 'Take the job').click();
    await button(guide, 'Go to Town Plaza').waitFor();
    await page.keyboard.press('Escape');

    expect(await keysOf(page)).toEqual([...'IJBCHFRXMO']);
    await expectDeadKeys(page, 'vgp');
    await page.keyboard.press('o');
    await dialog(page, 'Options').waitFor();
    expect(await page.locator('.hud').innerHTML()).not.toMatch(
      /\b(vehicles?|car|drive|police|wanted|needs|hunger|thirst|stamina|meal|campaigns?)\b/i,
    );
    expect(await warnings(page)).toEqual([]);
    expect(asked).toContain('economy');
    expect(off.filter((id) => asked.has(id))).toEqual([]);
  },
);

browserTest(
  'a town with all off that can go is played, and its page follows a restart',
  async (open) => {
    const off = [
      ...['chat', 'commerce', 'crafting', 'economy', 'inventory', 'items', 'jobs', 'law'],
      ...['needs', 'property', 'vehicles'],
    ];
    const folder = await newTown();
    switchOff(folder, [...off, 'campaigns']);
    const server = await serve(folder);
    const { page, asked } = await annIn(open, server);

    await walk(page);
    expect(await keysOf(page)).toEqual([...'XMO']);
    await expectDeadKeys(page, 'ijbcvhgpt/');
    await page.keyboard.press('o');
    await dialog(page, 'Options').waitFor();
    expect(await page.locator('.hud').innerHTML()).not.toMatch(/guide|chat|talk|payday|\$/i);
    expect(await warnings(page)).toEqual([]);
    expect([...asked].sort()).toEqual(['characters', 'core', 'world']);

    await server.kill();
    switchOff(folder, off);
    await (await serve(folder, { port: server.port })).join('Bob');
    await button(page, 'Campaigns').click();
    await page.getByLabel('Name', { exact: true }).fill('The cider mill');
    await button(page, 'Open as game master').click();
    await page.getByLabel('Character name').fill('Bob');
    await button(page, 'Invite').click();
    await row(page, 'Invited').waitFor();
  },
);
