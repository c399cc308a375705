import { World } from '@applejack/world';
import type { Scene } from '../troupe.ts';

export const lodging: Scene = async (troupe) => {
  const { ada, bo, staff, stage } = troupe;
  const instance = `apartments.${ada.characterId}`;
  await troupe.fund(ada, 400);
  await troupe.gather('apartments');
  await ada.run('apartments.rent');
  await ada.run('apartments.invite', { to: bo.characterId });
  await ada.run('apartments.enter', { tenantId: ada.characterId });
  await bo.run('apartments.enter', { tenantId: ada.characterId });
  if (!stage.server.service(World).place('apartments.bed', instance)) return;
  const goTo = (place: string): Promise<unknown> =>
    staff.run('world.teleport', { characterId: ada.characterId, place, instance });
  const stackId = await troupe.supply(ada, 'apple', 2);
  await goTo('apartments.chest');
  await ada.run('inventory.move', { stackId, to: `apartments.chest:${ada.characterId}` });
  await goTo('apartments.bed');
  await ada.run('apartments.rest');
  await goTo('apartments.door');
  await ada.run('apartments.leave');
  await ada.run('apartments.uninvite', { to: bo.characterId });
  if (stage.chance.oneIn(2)) await ada.run('apartments.move-out');
};
