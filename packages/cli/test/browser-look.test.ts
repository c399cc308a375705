import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { arrive, button, dialog, view } from './player.fixture.ts';
import { editSettings, eventually, newTown, pluginSource, serve } from './town.fixture.ts';

const NAME = `Oak & <b>Ash</b>`;
const disc = (colour, more = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="${colour}"/>${more}</svg>`;
/** A tenth of a second of silence. */
const WAV = Buffer.concat([
  Buffer.from('UklGRkQDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YSADAAA=', 'base64'),
  Buffer.alloc(800, 128),
]);

const BELFRY = pluginSource(
  'belfry',
  `dependsOn = [WorldModule];
  initialize(services) {
    const { commands, registries, things, notices } = services.resolve({ ...core.CoreServices, things: Things });
    registries.open(ThingKinds).add({ name: 'belfry.bell', describe: (id) => ({ label: 'Big bell', icon: id + '.svg' }) });
    commands.handle(core.defineCommand({ name: 'belfry.hang', description: 'Hang', input: z.object({ id: z.string(), x: z.number(), y: z.number() }), actor: 'any' }),
      ({ input: { id, x, y } }) => things.put({ kind: 'belfry.bell', id }, { x, y }));
    commands.handle(core.defineCommand({ name: 'belfry.toast', description: 'Toast', actor: 'any' }), () => notices.toast('everyone', 'Rung'));
  }`,
  { top: `import { ThingKinds, Things, WorldModule } from '@applejack/world';` },
);

const hasLoaded = (image) => image.evaluate((each) => each.decode().then(() => true));

browserTest('a town has its own name, colours, pictures and sounds', async (open) => {
  const folder = await newTown({
    'public/crest.svg': disc('teal', '<script>document.documentElement.id = "ran"</script>'),
    'plugins/belfry/index.js': BELFRY,
    'plugins/belfry/public/bell.svg': disc('#ff00ff'),
    'plugins/belfry/public/ding.wav': WAV,
    'plugins/belfry/content/items.yaml': `items:
      belfry.bell: { name: Handbell, icon: bell.svg, weight: 1, consumable: false,
        effects: [{ effect: inventory.play-sound, sound: ding.wav }] }`,
  });
  editSettings(folder, '# name: Oakvale', `name: '${NAME}'`);
  editSettings(folder, '# logo: apple.svg', 'logo: crest.svg');
  editSettings(folder, /# (description|colours):/g, '$1:');
  editSettings(folder, 'apple: 3', 'apple: 3\n    belfry.bell: 1\n    lockpick: 1');
  const server = await serve(folder);
  await eventually(() => expect(server.output()).toContain(`${server.url}/admin`));
  expect(server.output()).toContain(NAME);
  const town = async () => (await (await fetch(`${server.url}/api/town`)).json()).value;
  expect(await town()).toMatchObject({ name: NAME, colours: { accent: '#d0523f' } });

  const page = await open(`${server.url}/admin`);
  for (const path of ['/admin', '/']) {
    expect(await (await fetch(server.url + path)).text()).not.toContain('Applejack');
    await page.goto(server.url + path);
    const brand = page.getByRole('heading', { name: NAME });
    expect(await hasLoaded(brand.locator('img[src*=crest]'))).toBe(true);
    expect(await page.title()).toContain(NAME);
    expect(
      await button(page, 'Log in').evaluate((each) => getComputedStyle(each).backgroundColor),
    ).toBe('rgb(208, 82, 63)');
  }
  await page.getByText('A market town on the river.').waitFor();

  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.played = 0;
    AudioBufferSourceNode.prototype.start = function () {
      window.played++;
      start.call(this);
    };
  });
  await arrive(page, 'Ann');
  const { x, y } = await view(page, 'world.position');
  const drawn = page.waitForResponse(/files\/bell-/);
  await server.admin.run('belfry.hang', { id: 'bell', x: x + 2, y });
  expect((await drawn).status()).toBe(200);
  await server.admin.run('belfry.hang', { id: 'lost', x: x - 2, y });
  await eventually(() => expect(server.output()).toContain('"lost.svg", which is not in public/'));
  await eventually(async () =>
    expect(await page.locator('.tag', { hasText: 'Big bell' }).count()).toBe(2),
  );

  async function ring() {
    await page.keyboard.press('i');
    await button(page, 'Handbell').click();
    await button(page.getByRole('dialog'), 'Use').click();
  }
  await ring();
  await page.waitForFunction(() => window.played === 1);
  for (const name of ['apple', 'bell', 'lockpick'])
    expect(await hasLoaded(page.locator(`.slot img[src^="files/${name}-"]`))).toBe(true);

  const mute = async (isMuted) => {
    await button(page, 'Options').click();
    await dialog(page, 'Options').getByLabel('Mute sounds').setChecked(isMuted);
    await page.keyboard.press('Escape');
  };
  await mute(true);
  await ring();
  // Notices come in order, so the sound has come once this toast has.
  await server.admin.run('belfry.toast', {});
  await page.getByText('Rung').waitFor();
  expect(await page.evaluate(() => window.played)).toBe(1);

  editSettings(folder, NAME, 'Elmstead');
  await eventually(async () => expect((await town()).name).toBe('Elmstead'));
  expect(server.output()).not.toContain('at the next start');

  const logo = await page.context().browser().newPage();
  await logo.goto(`${server.url}/${(await town()).logo}`);
  expect(await logo.evaluate(() => [document.documentElement.id, origin])).toEqual(['', 'null']);
});
