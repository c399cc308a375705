import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, newTown } from '../test/town.fixture.ts';
import { joinByLuanti } from './client.fixture.ts';
import { serveWithLuanti } from './server.fixture.ts';

test('a Luanti player draws with Q, and shoots where it looks', async () => {
  const server = await serveWithLuanti(await newTown(), 'observer');
  const ada = await joinByLuanti(server, 'ada');
  const shows = (text) => () => expect(ada.seen().hud).toContain(text);
  await ada.press('Start a new account');
  await ada.enter('Ada');
  await eventually(shows('Q: Raise fists'));

  const bo = await server.join('Bo');
  await bo.connect();
  const { characterId } = await bo.client.read('characters.named', { name: 'Ada' });
  for (const [item, count] of [
    ['combat.pistol', 1],
    ['combat.bullet', 9],
  ])
    await server.admin.run('inventory.grant', { characterId, item, count });
  for (const id of [characterId, bo.characterId])
    await server.admin.run('world.teleport', { characterId: id, place: 'scrapyard' });
  const { x, y } = await bo.client.read('world.position');
  await server.admin.run('world.report', {
    positions: [{ characterId: bo.characterId, x, y: y - 3, heading: 180 }],
  });

  await eventually(shows('Q: Draw Pistol'));
  await ada.untilItTakes(() => ada.key('q'), shows('Click: Shoot'));
  await ada.untilItTakes(() => ada.click(1), shows('Bullet × 8'));
  await bo.client.run('combat.fists', {});
  await server.admin.run('world.report', {
    positions: [{ characterId: bo.characterId, x, y: y - 1.5, heading: 180 }],
  });
  await bo.client.run('combat.attack', { heading: 180 });
  expect(await bo.client.read('characters.current')).toMatchObject({ health: 80 });
  await eventually(() => expect(readdirSync(join(server.world, 'sounds'))).not.toEqual([]));
  await ada.untilItTakes(() => ada.key('q'), shows('Q: Draw Pistol'));
  expect(server.complaints()).toEqual([]);
});
