import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { arrive, button, dialog, row, view } from './player.fixture.ts';
import { applejack, fingerprint, scratchFolder, serve } from './town.fixture.ts';

const MODERN =
  /\$|\b(applejack|advert|bank|campaigns?|cars?|citizen|dealership|dollars?|driv\w*|fuel|garage|job centre|kg|km|phone|police|radio|vehicles?|wallet|warrants?)\b/i;

async function newHamlet() {
  const folder = join(scratchFolder(), 'hamlet');
  expect(await applejack('init', folder, '--template', 'hamlet')).toMatchObject({ status: 0 });
  return folder;
}

/** All that can be read, heard from a screen reader or seen on hover. */
async function expectNothingModern(page) {
  const words = await page.evaluate(() => [
    document.title,
    document.body.innerText,
    ...[...document.querySelectorAll('body *')].flatMap((element) =>
      ['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    ),
  ]);
  expect(words.flatMap((text) => text.split('\n')).filter((line) => MODERN.test(line))).toEqual([]);
}

/** Presses twice on one spot, whatever is there the second time. */
async function pressTwice(control, hasTouch) {
  const page = control.page();
  if (!hasTouch) return control.dblclick();
  await control.tap({ trial: true });
  // A tap straight after the last, on the same spot, would count as a repeat.
  await page.waitForTimeout(600);
  const { x, y, width, height } = await control.boundingBox();
  const finger = { x: x + width / 2, y: y + height / 2 };
  // The taps carry their own times, so they are a double tap however busy the machine is.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [finger] : [];
    const timestamp = start + index * 0.06;
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
  await session.detach();
}

test(
  'the hamlet passes check in every language, and an unknown template writes nothing',
  { tags: 'long' },
  async () => {
    const hamlet = await newHamlet();
    const { status, output } = await applejack('check', hamlet);
    expect(output.trim().split('\n')).toEqual([
      expect.stringContaining('Switched off: the modules campaigns, law, vehicles.'),
      'Settings, content and plugins are in order.',
    ]);
    expect(status).toBe(0);

    // While a module is off, check passes over keys that nothing uses.
    const keysIn = (file) => readFileSync(join(hamlet, file), 'utf8').match(/^[\w.-]+(?=:)/gm);
    const [known, french] = [keysIn('schemas/words.yaml'), keysIn('locales/fr.yaml')];
    expect(french.filter((key) => !known.includes(key))).toEqual([]);
    expect(french).toEqual(expect.arrayContaining(keysIn('locales/en.yaml')));
    for (const tag of ['de', 'es', 'pt']) expect(keysIn(`locales/${tag}.yaml`)).toEqual(french);

    const folder = scratchFolder();
    expect(await applejack('init', folder, '--template', 'hamlt')).toEqual({
      status: 1,
      output: expect.stringContaining('There is no template "hamlt". Did you mean "hamlet"?'),
    });
    expect(fingerprint(folder)).toEqual([]);
  },
);

for (const [width, height, hasTouch] of [
  [1280, 720, false],
  [390, 720, true],
  [720, 390, true],
]) {
  browserTest(
    `at ${width}×${height} the hamlet is played through its guide, and nothing modern shows`,
    async (open) => {
      const server = await serve(await newHamlet());
      const page = await open(server.url, {
        viewport: { width, height },
        hasTouch,
        isMobile: hasTouch,
      });
      const press = (within, name) => pressTwice(button(within, name), hasTouch);
      const window = page.getByRole('dialog');
      async function checkAndClose() {
        await window.locator('button').nth(1).or(window.locator('p')).first().waitFor();
        await expectNothingModern(page);
        await press(window, 'Close');
        await window.waitFor({ state: 'hidden' });
      }

      await page.getByRole('heading', { name: 'Thistlewick' }).waitFor();
      const backdrop = page.locator('.backdrop > *').first();
      expect(await backdrop.evaluate((image) => image.decode().then(() => image.src))).toMatch(
        /dusk/,
      );
      await expectNothingModern(page);
      await arrive(page, 'Maud');

      const guide = page.getByRole('region', { name: 'Getting started' });
      const first = await button(guide, 'Go to Guildhall').boundingBox();
      const corner = await page.locator('.corner').boundingBox();
      expect(first.y + first.height).toBeLessThanOrEqual(corner.y + corner.height);
      await expectNothingModern(page);
      await press(guide, 'Go to Guildhall');
      await press(guide, 'See the trades');
      await press(row(window, 'Bake loaves'), 'Take it up');
      await button(window, 'Quit').waitFor();
      await checkAndClose();

      await press(guide, 'Go to Orchard');
      await press(guide, 'Start picking');
      await press(row(window, 'Pick apples'), 'Make');
      await checkAndClose();

      await press(guide, 'Go to Market');
      await press(guide, 'See the stalls');
      await press(row(window, 'Apple'), 'Sell for 1 crown');
      await checkAndClose();

      await press(guide, 'Eat: Loaf');
      await guide.getByText('You are all set').waitFor();
      await expectNothingModern(page);
      const { stacks } = await view(page, 'inventory.carried');
      expect(stacks.map(({ item, count }) => `${count} ${item}`).sort()).toEqual([
        '1 water',
        '2 apple',
      ]);
      expect((await view(page, 'jobs.mine')).jobs.map(({ name }) => name).sort()).toEqual([
        'Baker',
        'Villager',
      ]);

      const stood = await view(page, 'world.position');
      await press(guide, 'Hide the guide');
      await guide.waitFor({ state: 'hidden' });
      const { tools } = await view(page, 'core.tools');
      expect(tools.map(({ label }) => label)).toEqual([
        ...['Inventory', 'Trades', 'Counting house', 'Crafting', 'Property'],
        ...['Emotes', 'Map', 'Options'],
      ]);
      for (const { label } of tools) {
        await press(page.locator('.toolbar'), label);
        await dialog(page, label).waitFor();
        await checkAndClose();
      }
      await press(page, 'Options');
      await press(window, 'Show the guide');
      await guide.getByText('A cottage can be bought').waitFor();
      // No second press fell through to the map.
      expect(await view(page, 'world.position')).toEqual(stood);

      const { aliases } = await view(page, 'chat.aliases');
      const help = aliases.map(({ usage, description }) => `${usage}: ${description}`);
      expect(help).toContainEqual(expect.stringMatching(/^\/guild /));
      expect(help.filter((line) => MODERN.test(line))).toEqual([]);
    },
  );
}
