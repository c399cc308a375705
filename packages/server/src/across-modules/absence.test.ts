import { Campaigns } from '@applejack/campaigns';
import { Characters, Conditions, syncCharacterData } from '@applejack/characters';
import { Trades } from '@applejack/commerce';
import { EventBus, Refusal, type ModuleClass, type ServiceResolver } from '@applejack/core';
import { Economy, MovingMoney, cashAccount } from '@applejack/economy';
import { Jobs } from '@applejack/jobs';
import { Law, LawStatusView } from '@applejack/law';
import { Needs } from '@applejack/needs';
import { Properties } from '@applejack/property';
import { BuyVehicle, Vehicles } from '@applejack/vehicles';
import { InteractionsView, ThingsView, TimeView } from '@applejack/world';
import { expect, it } from 'vitest';
import { GAME_MODULES, bootTown, pluginThat, townOf } from './town.fixture.ts';

const needs = (Module: ModuleClass, id: string): boolean =>
  Module.id === id || new Module().dependsOn.some((each) => needs(each, id));
const without = (id: string) => townOf(GAME_MODULES.filter((Module) => !needs(Module, id)));
const REMOVABLE = GAME_MODULES.map(({ id }) => id).filter(
  (id) => !['accounts', 'characters', 'world'].includes(id),
);

it.each(REMOVABLE)(
  '%s catches up on who came, left and was deleted while it was off',
  async (id) => {
    const { game, ada, bo, cashOf, gemsOf, stacksOf } = await bootTown();
    const cy = await game.join('Cy');
    const [adaId, boId, cyId] = [ada.characterId, bo.characterId, cy.characterId];
    const kart = await ada.run(BuyVehicle, { model: 'kart' });
    const bosKart = await bo.run(BuyVehicle, { model: 'kart' });
    await bo.run('property.buy', { doorId: 'front' });
    await bo.run('economy.open-account', { name: 'Savings' });
    game.service(Campaigns).open({ gameMasterId: boId, name: 'Quest', system: 'd20' });
    for (const each of [adaId, boId]) game.service(Jobs).hire(each, 'cook');
    game.service(Jobs).setDuty(adaId, 'cook');
    game.service(Law).confiscate(gemsOf(bo), { count: 1 });
    game.service(Law).issueWarrant({ characterId: boId, kind: 'arrest', grounds: 'Theft' });
    await ada.run('commerce.trade', { to: boId });
    await bo.run('commerce.trade', { to: adaId });
    await bo.run('crafting.craft', { recipe: 'ring', count: 1 });
    await ada.run('vehicles.drive', kart);
    game.service(Law).jail(cyId, { seconds: 50 });
    await game.advance(10_000);
    const hunger = game.service(Needs).get(adaId, 'hunger');

    await game.restart(without(id));
    game.service(Characters).delete(boId);
    const di = await game.join('Di');
    await di.view(InteractionsView);
    const kinds = (await di.view(ThingsView)).things.map(({ kind }) => kind);
    expect(kinds.includes('vehicles.vehicle')).toBe(
      without(id).modules.some((each) => each.id === 'vehicles'),
    );
    await game.advance(60_000);

    await game.restart(townOf(GAME_MODULES));
    expect(cashOf(di)).toBe(2000);
    expect(stacksOf(di, 'gem')).toMatchObject([{ count: 5 }]);
    expect(cashOf(ada)).toBe(1000);
    expect(game.service(Vehicles).get(kart.vehicleId)).toMatchObject({
      ownerId: adaId,
      driverId: null,
    });
    expect(game.service(Vehicles).get(bosKart.vehicleId)).toBeUndefined();
    expect(game.service(Conditions).of(adaId)).toEqual([]);
    expect(game.service(Trades).partnerOf(adaId)).toBeUndefined();
    expect(game.service(Jobs).onDutyIn('cook')).toEqual([]);
    expect(game.service(Properties).require('front').isForSale).toBe(true);
    expect(game.service(Needs).get(adaId, 'hunger')).toBeCloseTo(hunger);
    await cy.enter();
    expect((await cy.view(LawStatusView)).jailedUntilMs).toBe(
      (await cy.view(TimeView)).nowMs + 40_000,
    );

    await game.advance(1000);
    const rows = game.kernel.snapshot();
    expect(Object.keys(rows).filter((table) => JSON.stringify(rows[table]).includes(boId))).toEqual(
      [],
    );
    expect(JSON.stringify(rows)).not.toContain('crafting.escrow');
    await game.stop();
  },
);

it('a sentence is not served while law is off, also after a crash', async () => {
  const { game, ada } = await bootTown();
  game.service(Law).jail(ada.characterId, { seconds: 600 });
  await game.advance(12_000);
  await game.crash(without('law'));
  await game.advance(3_600_000);
  await game.restart(townOf(GAME_MODULES));
  await ada.enter();
  const { jailedUntilMs } = await ada.view(LawStatusView);
  // The last checkpoint had 590 seconds left, and the crash came before the next.
  expect(jailedUntilMs - (await ada.view(TimeView)).nowMs).toBe(585_000);
  await game.stop();
});

it("a module's catching up waits for the plugins, and so passes their guards", async () => {
  const { game, cashOf } = await bootTown();
  await game.restart(without('economy'));
  const cy = await game.join('Cy');
  const heard = [];
  const Listener = pluginThat((_, services) => {
    services
      .getRequiredService(EventBus)
      .subscribe(MovingMoney, ({ amount }) => void heard.push(amount));
  });
  await game.restart({ ...townOf(GAME_MODULES), plugins: [Listener] });
  expect([heard, cashOf(cy)]).toEqual([[2000], 2000]);
  await game.stop();
});

it('one that has missed nothing looks at no character when it starts', async () => {
  const { game } = await bootTown();
  const seen = [];
  class Greeter extends pluginThat(() => undefined) {
    override initialize(services: ServiceResolver) {
      syncCharacterData(services, {
        owner: 'house-rules',
        characterIds: () => [],
        created: (id) => void seen.push(id),
      });
    }
  }
  await game.loadPlugin(Greeter);
  await game.loadPlugin(Greeter);
  expect(seen).toHaveLength(2);
  await game.removePlugin('house-rules');
  await game.join('Cy');
  await game.loadPlugin(Greeter);
  expect(seen).toHaveLength(5);
  await game.stop();
});

it('closes the frozen account of a character who was deleted meanwhile', async () => {
  const { game, bo } = await bootTown();
  game.service(Economy).setFrozen(cashAccount(bo.characterId), true);
  await game.restart(without('economy'));
  game.service(Characters).delete(bo.characterId);
  await game.restart(townOf(GAME_MODULES));
  expect(game.service(Economy).hasAccount(cashAccount(bo.characterId))).toBe(false);
  await game.stop();
});

it('a plugin catches up too, and what is refused is retried without holding up the rest', async () => {
  const { game, ada, bo } = await bootTown();
  const seen = new Set<string>();
  let refusedId: string | undefined = ada.characterId;
  class Greeter extends pluginThat(() => undefined) {
    override ready(services: ServiceResolver) {
      syncCharacterData(services, {
        owner: 'house-rules',
        characterIds: () => seen,
        created(characterId) {
          if (characterId === refusedId) throw new Refusal('house-rules.no', 'Not yet.');
          seen.add(characterId);
        },
      });
    }
  }
  await game.loadPlugin(Greeter);
  expect([...seen]).toEqual([bo.characterId]);
  refusedId = undefined;
  await game.advance(10_000);
  const cy = await game.join('Cy');
  expect([...seen]).toEqual([bo.characterId, ada.characterId, cy.characterId]);

  game.service(Characters).delete(cy.characterId);
  await expect(game.stop()).rejects.toThrow('house-rules.no-orphans');
});
