import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { filesIn } from './docs.fixture.ts';
import { arrive, button, dialog, inReach, view } from './player.fixture.ts';
import { applejack, eventually, newTown, serve, write } from './town.fixture.ts';

const names = (page) => page.locator('.tag.person b').allTextContents();
const planWidth = (page) => page.locator('.minimap canvas').evaluate(({ width }) => width);

browserTest('the page follows its character into a flat, and out again', async (open) => {
  const server = await serve(
    await newTown({
      'plugins/flats.ts': filesIn('recipes.md')['plugins/flats.ts'],
      'applejack.yaml': 'plugins:\n  flats: { place: town-hall }\n',
    }),
  );
  const page = await arrive(await open(server.url), 'Ann');
  const { id: characterId } = await view(page, 'characters.current');
  const bob = await server.join('Bob');
  for (const id of [characterId, bob.characterId])
    await server.admin.run('world.teleport', { characterId: id, place: 'town-hall' });
  const { x, y } = await view(page, 'world.position');
  const leap = { characterId: bob.characterId, x: x + 2, y, z: 5, heading: 270 };
  await server.admin.run('world.report', { positions: [leap] });
  await page.locator('.tag.person', { hasText: '▲ 5 m' }).waitFor();
  const townWidth = await planWidth(page);

  await page.getByRole('button', { name: 'Go up to your flat' }).click();
  await page.locator('.minimap', { hasText: 'Your hall' }).waitFor();
  await eventually(async () =>
    expect([await names(page), await planWidth(page)]).toEqual([['Ann'], 12]),
  );

  await button(inReach(page, 'Your hall'), 'Leave the flat').click();
  await eventually(async () => {
    expect((await names(page)).sort()).toEqual(['Ann', 'Bob']);
    expect(await planWidth(page)).toBe(townWidth);
  });
});

browserTest(
  "the starter town runs in an engine's space, and is drawn beyond its map",
  async (open) => {
    const folder = await newTown({ 'applejack.yaml': 'world:\n  space: engine\n' });
    const pier = { label: 'The pier', x: -210, y: -108, width: 12, height: 6 };
    write(folder, { 'content/pier.yaml': JSON.stringify({ 'world.places': { pier } }) });
    expect(await applejack('check', folder)).toMatchObject({ status: 0 });
    const server = await serve(folder);
    const page = await arrive(await open(server.url), 'Ann');
    const { id: characterId } = await view(page, 'characters.current');
    const positions = [{ characterId, x: -205, y: -104, heading: 135 }];
    expect(await server.admin.run('world.report', { positions })).toEqual({ refused: [] });
    await page.locator('.minimap', { hasText: 'The pier' }).waitFor();
    await page.locator('.tag.sign', { hasText: 'The pier' }).waitFor();
    await page.mouse.click(640, 450);
    await page.getByText('characters move in the game engine').waitFor();
    await page.keyboard.press('m');
    await dialog(page, 'Map').getByRole('button', { name: /Bank$/ }).click();
    await button(page, 'Clear the waypoint').waitFor();
  },
);
