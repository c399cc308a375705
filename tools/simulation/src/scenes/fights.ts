import type { Scene } from '../troupe.ts';

/** Ada brings Bo down and robs him, and Cy, a medic, gets him up. */
export const fighting: Scene = async (troupe) => {
  const { ada, bo, cy, staff } = troupe;
  const victim = { characterId: bo.characterId };
  await troupe.fund(bo, 100);
  await troupe.gather('job-centre', [cy]);
  await cy.run('jobs.join', { job: 'combat.medic' });
  await troupe.gather('scrapyard', [ada, bo]);
  await bo.run('inventory.equip', { stackId: await troupe.supply(bo, 'combat.vest') });
  await ada.run('combat.fists', { areUp: true });
  await ada.run('combat.attack', { heading: 90 });
  await troupe.supply(ada, 'combat.bullet', 1);
  await ada.run('inventory.equip', { stackId: await troupe.supply(ada, 'combat.pistol') });
  await troupe.wait(1);
  await ada.run('combat.attack', { heading: 0 });
  await ada.run('inventory.unequip', { slot: 'hand' });
  await ada.run('inventory.draw');

  await staff.run('characters.damage', {
    ...victim,
    amount: 1000,
    reason: 'a fight',
    by: ada.characterId,
  });
  await ada.run('combat.rob', victim);
  await troupe.gather('scrapyard', [cy]);
  await troupe.wait(3);
  await cy.run('combat.revive', victim);
  await troupe.wait(7);
  await cy.run('jobs.quit', { job: 'combat.medic' });
  for (const [bot, item] of [
    [ada, 'combat.pistol'],
    [bo, 'combat.vest'],
  ] as const)
    await staff.run('inventory.seize', { stackId: await troupe.stackOf(bot, item) });
};
