import {
  GameModule,
  Messages,
  Refusal,
  Registries,
  Store,
  defineTable,
  type ServiceResolver,
} from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { ItemEffects, Items, ItemsModule, defineItemEffect } from '../index.ts';

const Spells = defineTable({
  name: 'magic.spells',
  row: z.object({ id: z.string(), power: z.int() }),
});

class Magic extends GameModule {
  static readonly id = 'magic';
  readonly name = 'Magic';
  override readonly dependsOn = [ItemsModule];
  powerOf: (characterId: string) => number | undefined = () => undefined;

  override initialize(services: ServiceResolver) {
    const spells = services.getRequiredService(Store).open(Spells);
    this.powerOf = (characterId) => spells.get(characterId)?.power;
    const charge = defineItemEffect({
      name: 'magic.charge',
      parameters: z.object({ power: z.int().default(1) }),
      apply({ characterId: id, parameters: { power } }) {
        if (power > 9) throw new Refusal('magic.overload', 'Too much.');
        spells.put({ id, power: (spells.get(id)?.power ?? 0) + power });
      },
    });
    services.getRequiredService(Registries).open(ItemEffects).add(charge);
  }
}

const charge = (power?: unknown) => ({ effect: 'magic.charge', power });
const USE = { characterId: 'ada', item: 'wand', metadata: {} };

async function boot(fields: object) {
  const magic = new Magic();
  const game = await bootGame({
    modules: [magic],
    content: { 'items.yaml': { items: { wand: { name: 'Wand', weight: 1, ...fields } } } },
    locales: { de: { 'items.wand.name': 'Zauberstab' } },
  });
  return { game, magic, items: game.service(Items) };
}

test("an item's effects all run, with their parameters' defaults", async () => {
  const { game, magic, items } = await boot({ effects: [charge(3), charge()] });
  items.applyEffects(USE);
  expect(magic.powerOf('ada')).toBe(4);
  await game.stop();
});

test('an effect that refuses undoes those before it', async () => {
  const { game, magic, items } = await boot({ effects: [charge(3), charge(10)] });
  expect(() => items.applyEffects(USE)).toThrow('Too much.');
  expect(magic.powerOf('ada')).toBeUndefined();
  await game.stop();
});

test('an item with no effect cannot be used, and its name can be translated', async () => {
  const { game, items } = await boot({});
  expect(() => items.applyEffects(USE)).toThrow('Wand cannot be used.');
  expect(game.service(Messages).format(items.nameOf('wand'), 'de')).toBe('Zauberstab');
  await game.stop();
});

test.each([
  [{ effects: [charge('lots')] }, /items\.yaml.*items\.wand\.effects\[0\]\.power/s],
  [{ effects: [{ effect: 'magic.charge', pwer: 1 }] }, /pwer.*Did you mean "power"/],
  [{ effects: [{ effect: 'magic.chrage' }] }, /Did you mean "magic\.charge"/],
  [{ weight: -1 }, /items\.wand\.weight/],
  [{ stackLimit: 2, bag: { slots: 1, maxWeight: 1 } }, /stackLimit: must be 1 for a bag/],
])('the definition %j stops the boot, and says where', async (fields, message) => {
  await expect(boot(fields)).rejects.toThrow(message);
});

test("an item is inert while its effect's owner is away, and returns with it", async () => {
  const { game } = await boot({ effects: [charge(3)] });
  await game.restart({ modules: [ItemsModule] });
  expect(game.service(Items).get('wand')).toBeUndefined();
  expect(game.service(Items).nameOf('wand')).toBe('wand');
  expect(() => game.service(Items).applyEffects(USE)).toThrow('There is no item "wand".');
  await game.restart({ modules: [Magic] });
  expect(game.service(Items).require('wand').name).toBe('Wand');
  await game.stop();
});
