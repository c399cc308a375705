import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { arrive, button, dialog, inReach, view } from './player.fixture.ts';
import { eventually, newTown, serve } from './town.fixture.ts';

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

browserTest('a mouse and a finger fight, and the loser is robbed', async (open) => {
  const server = await serve(await newTown());
  const ann = await arrive(await open(server.url), 'Ann');
  const bob = await arrive(await open(server.url, PHONE), 'Bob');
  const me = (page) => view(page, 'characters.current');
  const [annId, bobId] = [(await me(ann)).id, (await me(bob)).id];
  const grant = (characterId, item, count = 1) =>
    server.admin.run('inventory.grant', { characterId, item, count });
  await server.admin.run('world.teleport', { characterId: annId, place: 'scrapyard' });
  const { x, y } = await view(ann, 'world.position');
  const standBob = (metres) =>
    server.admin.run('world.report', { positions: [{ characterId: bobId, x: x + metres, y }] });
  await standBob(4);
  await grant(annId, 'combat.pistol');
  await grant(annId, 'combat.bullet', 9);
  await grant(bobId, 'combat.bat');
  await grant(bobId, 'combat.vest');

  await button(bob, 'Inventory').tap();
  await button(dialog(bob, 'Inventory'), 'Armoured vest').tap();
  await button(bob, 'Wear').tap();
  await button(dialog(bob, 'Inventory'), 'Put away').waitFor();
  await button(bob, 'Close').tap();

  await button(ann, 'Draw Pistol').waitFor();
  await ann.keyboard.press('q');
  await ann.getByText('Bullet × 9').waitFor();
  await ann.mouse.click(900, 360);
  await Promise.all([
    ann.locator('.score', { hasText: '-12' }).waitFor({ state: 'attached' }),
    bob.locator('.hurt').waitFor({ state: 'attached' }),
  ]);
  expect(await view(ann, 'world.position')).toMatchObject({ x, y, heading: 90 });

  await standBob(1.5);
  await button(bob, 'Draw Baseball bat').tap();
  const stick = await bob.getByRole('img', { name: 'Strike' }).boundingBox();
  const from = { x: stick.x + stick.width / 2, y: stick.y + stick.height / 2 };
  const screen = await bob.context().newCDPSession(bob);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  await touch('touchMove', { ...from, x: from.x - 50 });
  await touch('touchEnd');
  await eventually(async () => expect((await me(ann)).health).toBe(78));

  await server.admin.run('characters.damage', { characterId: bobId, amount: 999, reason: 'test' });
  await button(inReach(ann, 'Bob'), 'Rob').click();
  await button(ann.getByRole('alertdialog'), 'Rob').click();
  await bob.getByText(/Ann robbed you of \$300, Baseball bat/).waitFor();
});
