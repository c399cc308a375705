import {
  Clock,
  Commands,
  EventBus,
  GameModule,
  PanelsView,
  Registries,
  defineCommand,
  defineMessage,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import {
  CharacterDamaged,
  CharacterDowned,
  CharacterRespawned,
  CharactersModule,
  ConditionSources,
  Conditions,
  DamageCharacter,
  DamagePolicy,
  DamagingCharacter,
  Health,
} from '../index.ts';

const Dance = defineCommand({ name: 'fair.dance', description: 'Dance' });
const Groan = defineCommand({ name: 'fair.groan', description: 'Groan', tolerates: ['downed'] });
const Think = defineCommand({ name: 'fair.think', description: 'Think', tolerates: 'all' });
const Vote = defineCommand({ name: 'fair.vote', description: 'Vote', actor: 'any' });

class FairModule extends GameModule {
  static readonly id = 'fair';
  readonly name = 'Fair';
  override readonly dependsOn = [CharactersModule];

  override initialize(services: ServiceResolver) {
    const commands = services.getRequiredService(Commands);
    for (const command of [Dance, Groan, Think, Vote]) commands.handle(command, () => undefined);
  }
}

async function boot() {
  const game = await bootGame({ modules: [FairModule] });
  const ada = await game.join('Ada');
  return { game, ada, id: ada.characterId, health: game.service(Health) };
}

test('health stays between 0 and 100, and its panel follows', async () => {
  const { game, ada, id, health } = await boot();
  health.damage(id, 30.5, 'a fall');
  health.heal(id, 10, 'a bandage');
  expect((await ada.view(PanelsView)).panels).toMatchObject([
    { name: 'characters.health', blocks: [{ type: 'bar', value: 79.5, max: 100 }] },
  ]);
  health.heal(id, 500, 'a miracle');
  expect(health.get(id)).toBe(100);
  health.damage(id, 500, 'a piano');
  expect(health.get(id)).toBe(0);
  await game.stop();
});

test.each([0, -1, NaN, Infinity])('%d is no amount of health', async (amount) => {
  const { game, id, health } = await boot();
  expect(() => {
    health.damage(id, amount, 'a bug');
  }).toThrow(/above 0/);
  expect(() => {
    health.heal(id, amount, 'a bug');
  }).toThrow(/above 0/);
  await game.stop();
});

test('a downed character takes no more damage, and respawns after 30 s, across a crash', async () => {
  const { game, id, health } = await boot();
  health.damage(id, 100, 'hunger');
  await game.advance(10_000);
  health.damage(id, 5, 'hunger');
  health.heal(id, 5, 'a bandage');
  await game.join('Bo');
  await game.crash({ downForMs: 3_600_000 });

  // After a crash, world time resumes up to half a second ahead.
  await game.advance(19_499);
  expect(game.service(Conditions).of(id)).toEqual(['downed']);
  await game.advance(501);
  expect(game.service(Health).get(id)).toBe(100);
  for (const event of [CharacterDamaged, CharacterDowned, CharacterRespawned]) {
    expect(game.facts(event)).toMatchObject([{ characterId: id }]);
  }
  await game.stop();
});

test('a command runs only if it tolerates every condition that applies', async () => {
  const { game, ada, id, health } = await boot();
  const codes = async () => {
    const outcomes = await Promise.all([Dance, Groan, Think, Vote].map((it) => ada.attempt(it)));
    return outcomes.map((outcome) => (outcome.ok ? 'ok' : outcome.code));
  };
  expect(await codes()).toEqual(['ok', 'ok', 'ok', 'ok']);
  health.damage(id, 100, 'a fall');
  expect(await codes()).toEqual(['characters.downed', 'ok', 'ok', 'ok']);

  const message = defineMessage('fair.gagged', 'You are gagged.')();
  const sources = game.service(Registries).open(ConditionSources);
  sources.add({ name: 'gagged', message, appliesTo: (each) => each === id });
  expect(await codes()).toEqual(['characters.downed', 'fair.gagged', 'ok', 'ok']);
  await game.stop();
});

test('a revived character gets up once, with the health that it was given', async () => {
  const game = await bootGame({ modules: [CharactersModule] });
  const { characterId } = await game.join('Ada');
  const health = game.service(Health);
  expect(() => health.revive(characterId, 30, 'test')).toThrow('not down');
  health.damage(characterId, 100, 'test');
  health.revive(characterId, 30, 'test');
  await game.advance(60_000);
  expect([health.get(characterId), game.facts(CharacterRespawned)]).toEqual([30, []]);
  await game.stop();
});

test('damage names its attacker, and the downed see how long they must wait', async () => {
  const { game, ada, id, health } = await boot();
  const { characterId: by } = await game.join('Bo');
  health.damage(id, 10, 'a fall');
  await game.admin.run(DamageCharacter, { characterId: id, amount: 500, reason: 'a punch', by });
  expect(game.facts(CharacterDamaged)).toMatchObject([{ by: null }, { amount: 90, by }]);
  expect(game.facts(CharacterDowned)).toEqual([{ characterId: id, by }]);
  const { panels } = await ada.view(PanelsView);
  expect(panels.find(({ name }) => name === 'characters.health')?.blocks[1]).toMatchObject({
    untilMs: game.service(Clock).now() + 30_000,
  });
  expect(() => health.damage(by, 1, 'a punch', 'nobody')).toThrow('no such character');
  await game.stop();
});

test('cancelled damage refuses an attacker, and is skipped when there is none', async () => {
  const { game, id, health } = await boot();
  const { characterId: by } = await game.join('Bo');
  game.service(EventBus).subscribe(DamagingCharacter, ({ cancel }) => cancel('Not here.'));
  expect(() => health.damage(id, 10, 'a punch', by)).toThrow('Not here.');
  health.damage(id, 10, 'hunger');
  await game.advance(1);
  expect([health.get(id), game.facts(CharacterDamaged)]).toEqual([100, []]);
  await game.stop();
});

test('a policy decides how much damage gets through', async () => {
  class Padding extends GameModule {
    static readonly id = 'padding';
    readonly name = 'Padding';
    override readonly dependsOn = [CharactersModule];

    override registerServices(registry: ServiceRegistry) {
      registry.decorate(DamagePolicy, (inner) => ({
        amountOf: (request) => Math.max(0, inner.amountOf(request) - 10),
      }));
    }
  }
  const game = await bootGame({ modules: [Padding] });
  const { characterId } = await game.join('Ada');
  for (const amount of [10, 25]) game.service(Health).damage(characterId, amount, 'a fall');
  await game.advance(1);
  expect(game.facts(CharacterDamaged)).toMatchObject([{ amount: 15 }]);
  await game.stop();
});
