import { ShopView } from '@applejack/commerce';
import { RecipesView } from '@applejack/crafting';
import { bagId, carriedId } from '@applejack/inventory';
import { World } from '@applejack/world';
import type { Scene } from '../troupe.ts';

export const packing: Scene = async (troupe) => {
  const { ada, bo, staff } = troupe;
  await troupe.gather(await troupe.choose(ada, 'place', 'world.map'));
  await troupe.supply(bo, await troupe.choose(staff, 'item', 'inventory.grantable'), 2);
  const stackId = await troupe.supply(ada, 'apple', 9);
  await ada.run('inventory.split', { stackId, count: 1 });
  await ada.run('inventory.merge', { into: stackId });
  await ada.run('inventory.give', { to: bo.characterId, stackId, count: 1 });
  await ada.run('inventory.use', { stackId });
  const bag = await troupe.supply(ada, 'backpack');
  await ada.run('inventory.move', { stackId, count: 1, to: bagId(bag) });
  await ada.run('inventory.move', { stackId, to: carriedId(ada.characterId), slot: 0 });
  await ada.run('inventory.drop', { stackId: bag });
  await bo.run('inventory.pick-up', { stackId: bag });
  for (const litter of await bo.list('stackId', 'inventory.ground'))
    await staff.run('inventory.seize', { stackId: litter });
  for (const bot of [ada, bo]) {
    for (const extra of (await bot.list('stackId', 'inventory.carried')).slice(4))
      await staff.run('inventory.seize', { stackId: extra });
  }
};

export const shopping: Scene = async (troupe) => {
  const { ada, stage } = troupe;
  await troupe.fund(ada, 500);
  const shop = await troupe.choose(ada, 'shop', 'commerce.shops');
  const index = (await ada.list('shop', 'commerce.shops')).indexOf(shop);
  await troupe.gather((await ada.list('place', 'commerce.shops'))[index] ?? 'none', [ada]);
  const { data } = ShopView.output.safeParse(await ada.see(ShopView.name, { shop }));
  for (const { item } of stage.chance.shuffled(data?.wares ?? []).slice(0, 2)) {
    await ada.run('commerce.buy', { shop, item });
    await ada.run('commerce.sell', { shop, stackId: await troupe.supply(ada, item), count: 1 });
  }
  await ada.run('richer-economy.buy-card');
};

export const trading: Scene = async (troupe) => {
  const { ada, bo, cy } = troupe;
  await troupe.gather('bank');
  await troupe.fund(bo, 20);
  await cy.run('commerce.trade', { to: ada.characterId });
  await ada.run('commerce.decline', { characterId: cy.characterId });
  await ada.run('commerce.trade', { to: bo.characterId });
  await bo.run('commerce.trade', { to: ada.characterId });
  const stackId = await troupe.supply(ada, 'apple', 2);
  await ada.run('commerce.offer', { stacks: [{ stackId, count: 2 }] });
  await bo.run('commerce.offer', { money: 20 });
  await ada.see('commerce.trade');
  await ada.run('commerce.confirm');
  await bo.run(troupe.stage.chance.oneIn(2) ? 'commerce.cancel' : 'commerce.confirm');
};

export const crafting: Scene = async (troupe) => {
  const { bo, staff, stage } = troupe;
  await troupe.fund(bo, 100);
  const { data } = RecipesView.output.safeParse(await bo.see(RecipesView.name));
  const recipe = stage.chance.pick(data?.recipes ?? []);
  if (!recipe) return;
  if (recipe.job)
    await staff.run('jobs.assign', { characterId: bo.characterId, job: recipe.job.id });
  if (recipe.station) await troupe.gather(recipe.station.id, [bo]);
  for (const { item, count } of [...recipe.ingredients, ...recipe.tools])
    await troupe.supply(bo, item, count);
  await bo.run('crafting.craft', { recipe: recipe.id });
  if (stage.chance.oneIn(3)) await bo.run('world.cancel');
  else await troupe.wait(Math.min(recipe.seconds, 20));
  if (recipe.job) await bo.run('jobs.quit', { job: recipe.job.id });
};

export const banking: Scene = async (troupe) => {
  const { ada, bo } = troupe;
  await troupe.gather('bank');
  await troupe.fund(ada, 100);
  await ada.run('economy.pay', { to: bo.characterId, amount: 10 });
  await ada.run('economy.deposit', { amount: 50 });
  await ada.run('economy.withdraw', { amount: 10 });
  await ada.run('economy.transfer', { to: bo.characterId, amount: 10 });
  await ada.run('phone.add-contact', { characterId: bo.characterId });
  await ada.run('phone.send', { to: bo.characterId, text: 'For lunch' });
  await ada.run('phone.pay', { to: bo.characterId, amount: 1 });
  await bo.run('phone.mark-read', { characterId: ada.characterId });
  await bo.run('phone.add-contact', { characterId: ada.characterId });
  await ada.run('phone.remove-contact', { characterId: bo.characterId });
  await ada.run('economy.open-account', { name: 'Club' });
  await ada.run('economy.set-role', { characterId: bo.characterId, role: 'manager' });
  await bo.run('economy.leave-account');
  const accounts = await ada.list('account', 'economy.bank');
  const own = `bank:${ada.characterId}`;
  for (const account of new Set(accounts.filter((each) => each.startsWith('shared:')))) {
    await ada.run('economy.move', { from: own, into: account, amount: 5 });
    await ada.run('economy.move', { from: account, into: own, amount: 5 });
    await ada.run('economy.close-account', { account });
  }
};

export const motoring: Scene = async (troupe) => {
  const { ada, bo } = troupe;
  const [pumps] = troupe.stage.server.service(World).places('fuel-station');
  await troupe.gather('dealership');
  await troupe.fund(ada, 20_000);
  await ada.run('vehicles.buy', { model: 'hatchback' });
  const car = { vehicleId: (await ada.list('vehicleId', 'vehicles.owned')).at(-1) ?? 'none' };
  await troupe.gather('garage');
  await ada.run('vehicles.change-plate', {
    ...car,
    plate: `SIM ${troupe.stage.chance.int(1, 20)}`,
  });
  for (const verb of ['tow', 'fetch', 'copy-key']) await ada.run(`vehicles.${verb}`, car);
  await ada.run('vehicles.give-key', { ...car, to: bo.characterId });
  await ada.run('vehicles.lock', { ...car, isLocked: false });
  await ada.run('vehicles.drive', car);
  await bo.run('vehicles.ride', car);
  await ada.run('world.walk', { place: pumps?.name ?? 'none' });
  await troupe.wait(15);
  await ada.run('vehicles.refuel', car);
  await ada.run('vehicles.get-out');
  await troupe.gather('garage');
  for (const verb of ['tow', 'fetch', 'put-away', 'revoke-keys'])
    await ada.run(`vehicles.${verb}`, car);
  await troupe.gather('dealership', [ada]);
  for (const vehicleId of await ada.list('vehicleId', 'vehicles.owned'))
    await ada.run('vehicles.sell', { vehicleId });
};

/** With full pockets, what is bought waits in the claim box. */
export const smuggling: Scene = async (troupe) => {
  const { cy, staff, stage } = troupe;
  await troupe.gather('pawn-shop', [cy]);
  await troupe.fund(cy, 3000);
  const model = 'contraband.money-printer';
  for (let count = 0; count < 5; count++) await cy.run('contraband.buy', { model });
  for (const stackId of await cy.list('stackId', 'inventory.carried'))
    await staff.run('inventory.seize', { stackId });
  for (const stackId of await cy.list('stackId', 'inventory.claim-box'))
    await cy.run('inventory.claim', { stackId });
  await cy.run('inventory.use', { stackId: await troupe.supply(cy, model) });
  await troupe.wait(stage.chance.oneIn(3) ? 1 : 45);
  const machineIds = await cy.list('machineId', 'world.interactions');
  for (const machineId of [...new Set(machineIds)].slice(0, 3)) {
    await cy.run('contraband.refill', { machineId });
    await cy.run('contraband.destroy', { machineId });
    await troupe.wait(6);
  }
};
