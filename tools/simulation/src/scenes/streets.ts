import { Markers, Npcs, TOWN_NPC_KIND, type Point } from '@applejack/world';
import type { Bot } from '../bot.ts';
import type { Scene, Troupe } from '../troupe.ts';

/** As a game engine would say it, since a teleport ends an errand. */
async function arrive(
  { staff }: Troupe,
  { characterId }: Bot,
  point: Point | undefined,
): Promise<void> {
  if (point)
    await staff.run('world.report', { positions: [{ characterId, x: point.x, y: point.y }] });
}

export const sightseeing: Scene = async (troupe) => {
  const { ada, bo, stage } = troupe;
  await ada.run('world.set-waypoint', { place: 'farm' });
  await bo.run('world.set-waypoint', { x: 60, y: 72 });
  await bo.run('world.clear-waypoint');
  const id = stage.chance.pick(['grocer', 'jogger', 'sweeper']) ?? 'grocer';
  await arrive(
    troupe,
    bo,
    stage.server.service(Npcs).poseOf(bo.characterId, { kind: TOWN_NPC_KIND, id }),
  );
  await bo.run('world.talk', { id });
};

export const errand: Scene = async (troupe) => {
  const { ada, stage } = troupe;
  await troupe.fund(ada, 1);
  await troupe.gather('plaza', [ada]);
  await ada.run('errands.take', { route: 'errands.post' });
  for (let stops = stage.chance.int(1, 3); stops > 0; stops--) {
    const markers = stage.server.service(Markers).shownTo(ada.characterId);
    await arrive(troupe, ada, markers.find(({ source }) => source === 'errands.way')?.point);
    await ada.run('errands.finish-stop');
  }
  await ada.run('errands.give-up');
};

export const holdUp: Scene = async (troupe) => {
  const {
    ada,
    bo,
    staff,
    stage: { server },
  } = troupe;
  const target = 'robbery.fuel-station';
  for (const bot of [ada, bo]) await troupe.fund(bot, 1);
  const office = { characterId: ada.characterId, job: 'officials.officer' };
  await staff.run('jobs.assign', office);
  await ada.run('world.clear-waypoint');
  await bo.run('inventory.equip', { stackId: await troupe.supply(bo, 'combat.knife') });
  await arrive(
    troupe,
    bo,
    server.service(Npcs).poseOf(bo.characterId, { kind: 'robbery.clerk', id: target }),
  );
  await bo.run('robbery.hold-up', { target });
  await troupe.wait(32);
  await staff.run('jobs.remove', office);
  await staff.run('law.pardon', { characterId: bo.characterId });
  await bo.run('robbery.open-loot');
};
