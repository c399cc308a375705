import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { filesIn } from './docs.fixture.ts';
import { arrive, button, dialog, row, say, view } from './player.fixture.ts';
import { eventually, newTown, pluginSource, serve } from './town.fixture.ts';

const question = (page) => page.getByRole('alertdialog');

const STALL = pluginSource(
  'stall',
  `dependsOn = [CharactersModule];
  initialize(services) {
    const { commands, events, hud, notices, store } = services.resolve(core.CoreServices);
    const figures = store.open(core.defineTable({ name: 'stall.figures', row: z.object({ id: z.string(), value: z.int() }) }));
    const get = (id) => figures.get(id)?.value ?? 0;
    const add = (id, more) => figures.put({ id, value: get(id) + more });
    commands.handle(
      core.defineCommand({ name: 'stall.add', description: 'Add', actor: 'any', input: z.object({ id: z.string(), count: z.int() }) }),
      ({ input }) => void add(input.id, input.count));
    const Stall = core.definePanel({ name: 'stall.stall', title: 'Stall', display: 'window', input: z.object({ count: z.int().default(1) }) });
    hud.register(Stall, ({ input }) => {
      const count = Math.min(input.count, 7 - get('taken'));
      return [
        { type: 'text', text: 'Taken ' + get('taken') + ', burnt ' + get('burnt') },
        { type: 'choice', name: 'count', label: 'How many', kind: 'number', min: 1, initial: count },
        { type: 'button', label: 'Take', command: 'stall.add', input: { id: 'taken', count } },
        { type: 'button', label: 'Burn', command: 'stall.add', input: { id: 'burnt', count: 1 + get('fuel') }, ask: 'Burn it?' },
      ];
    });
    events.subscribe(CharacterEntered, ({ characterId }) => {
      notices.toast({ characterId }, 'Welcome to the stall');
      hud.open({ characterId }, Stall, { count: 2 });
    });
  }`,
  { top: "import { CharacterEntered, CharactersModule } from '@applejack/characters';" },
);

browserTest('a panel acts once, on what it shows, and only on what was agreed to', async (open) => {
  const folder = await newTown({ 'plugins/stall.ts': STALL });
  const server = await serve(folder);
  const page = await arrive(await open(server.url), 'Ann');
  const stall = dialog(page, 'Stall');
  const field = stall.getByLabel('How many');
  await page.getByText('Welcome to the stall').waitFor();
  expect(await field.inputValue()).toBe('2');

  await button(stall, 'Take').dblclick({ delay: 60 });
  await stall.getByText('Taken 2, burnt 0').waitFor();
  await field.fill('99');
  await eventually(async () => expect(await field.inputValue()).toBe('5'));
  await field.fill('3');
  await button(stall, 'Take').click();
  await stall.getByText('Taken 5, burnt 0').waitFor();
  expect(await field.inputValue()).toBe('2');

  await button(stall, 'Burn').dblclick();
  await question(page).waitFor();
  await page.keyboard.press('Escape');
  await question(page).waitFor({ state: 'detached' });
  await button(stall, 'Burn').click();
  await question(page).waitFor();
  await server.admin.run('stall.add', { id: 'fuel', count: 9 });
  await page.getByText('That changed while you were deciding').waitFor();
  await button(stall, 'Burn').click();
  await button(question(page), 'Burn').dblclick();
  await stall.getByText('Taken 5, burnt 10').waitFor();

  // A socket that opens brings the selected character back into the world.
  await server.kill();
  await page.goto('about:blank');
  await serve(folder, { port: server.port });
  await page.goto(server.url);
  await stall.getByText('Taken 5, burnt 10').waitFor();
  await page.getByText('Welcome to the stall').waitFor();
});

browserTest("the manual's noticeboard works, and so does chat's completion", async (open) => {
  const server = await serve(await newTown(filesIn('panels.md')));
  const page = await arrive(await open(server.url), 'Ann');
  await button(page, 'Noticeboard').waitFor();
  await page.keyboard.press('n');
  await page.getByLabel('Your note').fill('Apples wanted');
  await page.keyboard.press('Enter');
  await button(row(page, 'Apples wanted'), 'Take down').click();
  expect(await page.getByLabel('Your note', { exact: true }).inputValue()).toBe('');
  await button(question(page), 'Take down').click();
  await page.getByText('Nothing is pinned up.').waitFor();
  await page.keyboard.press('Escape');

  const line = page.getByLabel('Say something');
  await page.keyboard.type('/descri');
  await page.getByRole('option', { name: /describe/ }).waitFor();
  await page.keyboard.press('Enter');
  expect(await line.inputValue()).toBe('/describe ');
  await line.fill('');
  await page.keyboard.press('Escape');
  await say(page, '/pay Nobody 5');
  await page.getByRole('log').locator('.refusal').waitFor();
  expect(await line.inputValue()).toBe('/pay Nobody 5');
});

for (const [width, height] of [
  [390, 720],
  [720, 390],
]) {
  browserTest(`the town is played by touch at ${width}×${height}`, async (open) => {
    const server = await serve(await newTown());
    const options = { viewport: { width, height }, hasTouch: true, isMobile: true };
    const page = await arrive(await open(server.url, options), 'Ann');
    const { id: characterId } = await view(page, 'characters.current');
    await server.admin.run('world.teleport', { characterId, place: 'plaza' });

    await button(page.getByRole('region', { name: 'In reach' }), 'Browse Food cart').tap();
    const buy = button(row(page, 'Hot dog'), 'Buy for $14');
    await buy.scrollIntoViewIfNeeded();
    const box = await buy.boundingBox();
    expect(box.height).toBeGreaterThanOrEqual(40);
    // The two taps carry their own times, so a slow machine cannot part them.
    const touch = await page.context().newCDPSession(page);
    const startSeconds = Date.now() / 1000;
    for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints = type === 'touchStart' ? [{ x: box.x + 20, y: box.y + 20 }] : [];
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: startSeconds + index * 0.05,
      });
    }
    await page.getByText('Bought: Hot dog').waitFor();

    for (const tool of await page
      .getByRole('navigation', { name: 'Windows' })
      .getByRole('button')
      .all()) {
      await tool.tap();
      const window = page.getByRole('dialog', { name: await tool.getAttribute('aria-label') });
      await window.and(page.locator(':not([aria-busy=true])')).waitFor();
      const cutOff = await window.evaluate((element) =>
        [...element.querySelectorAll('button, input, select')]
          .filter(
            (control) =>
              control.getBoundingClientRect().right > element.getBoundingClientRect().right,
          )
          .map((control) => control.outerHTML),
      );
      expect(cutOff).toEqual([]);
    }
    await button(page, 'Close').tap();
    expect((await view(page, 'economy.wallet')).cash).toBe(1986);

    const before = await view(page, 'world.position');
    await page.touchscreen.tap(width / 2 + 50, height / 2);
    await eventually(async () =>
      expect((await view(page, 'world.position')).x).toBeGreaterThan(before.x),
    );
  });
}
