import { RuleSystems } from '@applejack/campaigns';
import {
  ConditionSources,
  Conditions,
  Health,
  Presence,
  RespawnPolicy,
} from '@applejack/characters';
import { Shops, Trades } from '@applejack/commerce';
import { Content, Refusal, Registries, phrase, type ServiceToken } from '@applejack/core';
import { Crafting } from '@applejack/crafting';
import { Bank, Economy, bankAccount } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { ItemKind, Items } from '@applejack/items';
import { Jobs } from '@applejack/jobs';
import { Law } from '@applejack/law';
import { Properties } from '@applejack/property';
import { BuyVehicle, Vehicles } from '@applejack/vehicles';
import {
  InteractionsView,
  NearbyView,
  Passengers,
  PositionView,
  ReachPolicy,
  Things,
  TimedActions,
  World,
} from '@applejack/world';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { bootTown, codeOf, pluginThat } from './town.fixture.ts';

const refuse = () => {
  throw new Refusal('house-rules.no', 'No.');
};

async function bootWithKart() {
  const town = await bootTown();
  return { ...town, kart: await town.ada.run(BuyVehicle, { model: 'kart' }) };
}

it('a command reaches a decorator of each method that it rests on', async () => {
  const { game, ada, bo, kart, decorate, gemsOf } = await bootWithKart();
  const [to, stackId, doorId] = [bo.characterId, gemsOf(ada), 'front'];
  const cases: [ServiceToken<object>, string, string, unknown][] = [
    [World, 'canReach', 'vehicles.lock', { ...kart, isLocked: false }],
    [World, 'canReach', 'economy.pay', { to, amount: 1 }],
    [World, 'isInReach', 'inventory.give', { to, stackId, count: 1 }],
    [World, 'isAt', 'vehicles.buy', { model: 'kart' }],
    [World, 'spotAt', 'world.walk', { place: 'house' }],
    [Things, 'isInReach', 'vehicles.drive', kart],
    [TimedActions, 'current', 'world.cancel', undefined],
    [Passengers, 'carrierOf', 'vehicles.get-out', undefined],
    [Presence, 'suspend', 'characters.leave', undefined],
    [Conditions, 'has', 'economy.pay', { to, amount: 1 }],
    [Economy, 'charge', 'vehicles.copy-key', kart],
    [Economy, 'transfer', 'economy.pay', { to, amount: 1 }],
    [Economy, 'isFrozen', 'economy.pay', { to, amount: 1 }],
    [Bank, 'accountsOf', 'economy.deposit', { amount: 1 }],
    [Inventory, 'drop', 'inventory.drop', { stackId }],
    [Vehicles, 'issueKey', 'vehicles.revoke-keys', kart],
    [Vehicles, 'get', 'vehicles.tow', kart],
    [Shops, 'stockOf', 'commerce.buy', { shop: 'jeweller', item: 'gem', count: 1 }],
    [Trades, 'cancel', 'commerce.cancel', undefined],
    [Crafting, 'whyNot', 'crafting.craft', { recipe: 'ring', count: 1 }],
    [Properties, 'ownedBy', 'property.buy', { doorId }],
    [Jobs, 'positionIn', 'jobs.start-duty', { job: 'cook' }],
  ];
  for (const [token, method, command, input] of cases) {
    await decorate(token, () => ({ [method]: refuse }));
    expect(await codeOf(ada, command, input), `${token.name}.${method}`).toBe('house-rules.no');
    await game.removePlugin('house-rules');
    await game.advance(1000);
  }
  // Conditions are also read when nobody has asked, to publish their changes.
  for (const { message } of game.takeErrors())
    expect(message).toBe('A follower failed in house-rules: No.');
  await game.stop();
});

describe('ReachPolicy', () => {
  it('changes every command and every watched view at once', async () => {
    const { game, ada, bo, kart, decorate } = await bootWithKart();
    const offers = await ada.watch(InteractionsView);
    expect(JSON.stringify(offers.updates.at(-1))).toContain(kart.vehicleId);
    await decorate(ReachPolicy, (inner) => ({
      allows: (request) => request.characterId !== ada.characterId && inner.allows(request),
    }));

    expect(await codeOf(ada, 'vehicles.lock', { ...kart, isLocked: false })).toBe(
      'world.out-of-reach',
    );
    expect(await codeOf(ada, 'property.buy', { doorId: 'front' })).toBe('world.out-of-reach');
    expect(await codeOf(ada, 'economy.pay', { to: bo.characterId, amount: 1 })).toBe(
      'world.out-of-reach',
    );
    expect(await codeOf(ada, 'economy.deposit', { amount: 1 })).toBe('world.not-there');
    expect(offers.updates.at(-1)).toMatchObject({ value: { targets: [{ type: 'self' }] } });
    expect((await ada.view(PositionView)).places).toEqual([]);
    expect((await ada.view(NearbyView)).characters).toMatchObject([{ isInReach: false }]);
    expect(await codeOf(bo, 'economy.pay', { to: ada.characterId, amount: 1 })).toBe('ok');
    await game.stop();
  });

  it('can lengthen one reach', async () => {
    const { game, ada, bo, kart, decorate } = await bootWithKart();
    game.service(World).teleport(ada.characterId, { x: 20.5, y: 0.5 });
    await decorate(ReachPolicy, (inner) => ({
      metresOf: (request) =>
        request.characterId === ada.characterId ? 25 : inner.metresOf(request),
    }));

    const { targets } = await ada.view(InteractionsView);
    expect(targets.map(({ id }) => id)).toEqual(
      expect.arrayContaining([kart.vehicleId, bo.characterId, 'shop']),
    );
    expect(await codeOf(ada, 'vehicles.lock', { ...kart, isLocked: false })).toBe('ok');
    expect(await codeOf(bo, 'economy.pay', { to: ada.characterId, amount: 1 })).toBe(
      'world.out-of-reach',
    );
    await game.stop();
  });

  it.each([
    ['metresOf', NaN],
    ['allows', Promise.resolve(false)],
  ])('is named when %s gives %s', async (method, answer) => {
    const { game, ada, bo, decorate } = await bootTown();
    await decorate(ReachPolicy, () => ({ [method]: () => answer }));
    expect(() => game.service(World).isInReach(ada.characterId, bo.characterId)).toThrow(
      `ReachPolicy.${method}`,
    );
    await game.stop();
  });
});

it('RespawnPolicy decides when and with what health, and a bad answer changes nothing', async () => {
  const { game, ada, decorate } = await bootTown();
  const health = game.service(Health);
  await decorate(RespawnPolicy, () => ({
    secondsOf: ({ reason }) => (reason === 'fall' ? 2 : -1),
    healthOf: () => 40,
  }));
  expect(() => health.damage(ada.characterId, 100, 'fire')).toThrow('RespawnPolicy.secondsOf');
  expect(health.get(ada.characterId)).toBe(100);
  health.damage(ada.characterId, 100, 'fall');
  await game.advance(1999);
  expect(health.get(ada.characterId)).toBe(0);
  await game.advance(1);
  expect(health.get(ada.characterId)).toBe(40);
  await game.stop();
});

it("a plugin's condition and a module's of the same name both hold, each with its message", async () => {
  const { game, ada, bo, kart } = await bootWithKart();
  const source = {
    name: 'driving',
    message: phrase('house-rules.herding', 'You are driving cattle.'),
    appliesTo: (id: string) => id === bo.characterId,
  };
  await game.loadPlugin(
    pluginThat((_, services) =>
      services.getRequiredService(Registries).open(ConditionSources).add(source),
    ),
  );
  await ada.run('vehicles.drive', kart);

  expect(await codeOf(ada, 'property.buy')).toBe('vehicles.driving');
  expect(await codeOf(bo, 'property.buy')).toBe('house-rules.herding');
  expect(game.service(Conditions).of(bo.characterId)).toEqual(['driving']);
  await game.stop();
});

it('a wrong argument that would pass unnoticed is named', async () => {
  const { game, ada, gemsOf } = await bootTown();
  const id = ada.characterId;
  const cases: [ServiceToken<object>, string, unknown[], string][] = [
    [World, 'canReach', [id, 'bank'], 'target'],
    [World, 'charactersNear', [id], 'metres'],
    [World, 'teleport', [id, 'bank'], 'point'],
    [Things, 'remove', ['tree'], 'thing'],
    [Things, 'near', [id, 5], 'point'],
    [TimedActions, 'interrupt', [id], 'cause'],
    [Presence, 'suspend', [id], 'accountId'],
    [Bank, 'requireRole', [id, bankAccount(id), 'boss'], 'role'],
    [Economy, 'priceOf', [{ characterId: id, reason: 'a', price: 5 }], 'listPrice'],
    [Inventory, 'countOf', [id, 'gem'], 'containerId'],
    [Inventory, 'remove', [gemsOf(ada), 1], 'reason'],
    [Law, 'jail', [id, 60], 'options'],
    [Law, 'confiscate', [gemsOf(ada), 2], 'options'],
    [Properties, 'setAccess', ['front', id, false], 'keyholder'],
  ];
  for (const [token, method, parameters, name] of cases) {
    const call = z.function().parse(Reflect.get(game.service(token), method));
    expect(() => {
      Reflect.apply(call, undefined, parameters);
    }, `${token.name}.${method}`).toThrow(`"${name}"`);
  }
  await game.stop();
});

it('a plugin keeps the item and the rule system whose keys a module has too', async () => {
  const { game } = await bootTown();
  await game.loadPlugin(
    pluginThat((_, services) => {
      const { content, registries } = services.resolve({
        content: Content,
        registries: Registries,
      });
      content.add(ItemKind, { lockpick: { name: 'Hairpin', weight: 0 } });
      const systems = registries.open(RuleSystems);
      for (const system of systems.all()) systems.add({ ...system, label: 'House d20' });
    }),
  );
  expect(game.service(Items).require('lockpick').name).toBe('Hairpin');
  expect(game.service(Registries).open(RuleSystems).all()).toMatchObject([
    { name: 'd20', label: 'House d20' },
  ]);
  await game.stop();
});

it('a decorator of transfer may charge and pay through inner, and does not see those', async () => {
  const { game, ada, bo, cashOf, decorate } = await bootTown();
  await decorate(Economy, (inner) => ({
    ...inner,
    transfer(from, to, amount, reason) {
      inner.transfer(from, to, amount, reason);
      inner.pay(bo.characterId, amount / 2, 'a bonus');
    },
  }));
  await ada.run('economy.pay', { to: bo.characterId, amount: 1000 });
  game.service(Economy).charge(ada.characterId, 10, 'a fee');
  expect([cashOf(ada), cashOf(bo)]).toEqual([990, 3500]);
  expect(() => game.service(Economy).charge(10, ada.characterId, 'a fee')).toThrow(
    '"characterId" comes first',
  );
  await game.stop();
});
