import {
  CoreServices,
  Plugin,
  Registries,
  Views,
  defineCommand,
  defineMessage,
  defineTable,
  type ServiceResolver,
} from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import {
  CharactersModule,
  ConditionChanged,
  ConditionSources,
  Health,
  Presence,
} from '../index.ts';

const Sleepers = defineTable({ name: 'beds.sleepers', row: z.object({ id: z.string() }) });
const Toggle = defineCommand({
  name: 'beds.toggle',
  description: 'Sleep or wake',
  tolerates: 'all',
});
const message = defineMessage('beds.asleep', 'You are asleep.')();

class Beds extends Plugin {
  readonly manifest = {
    id: 'beds',
    displayName: 'Beds',
    version: '1.0.0',
    author: 'Test',
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [CharactersModule];

  override initialize(services: ServiceResolver) {
    const { commands, registries, store } = services.resolve(CoreServices);
    const sleepers = store.open(Sleepers);
    registries
      .open(ConditionSources)
      .add({ name: 'asleep', message, appliesTo: (id) => !!sleepers.get(id) });
    commands.handle(Toggle, ({ actor: { characterId: id } }) => {
      if (!sleepers.delete(id)) sleepers.put({ id });
    });
  }
}

async function town() {
  const game = await bootGame({ plugins: [Beds] });
  onTestFinished(() => game.stop());
  const changes = async () => {
    await game.advance(0);
    return game
      .facts(ConditionChanged)
      .map((fact) => `${fact.isActive ? '+' : '-'}${fact.condition}`);
  };
  return { game, changes, ann: await game.join('Ann') };
}

test("each change of a plugin's condition is one fact, even within one turn", async () => {
  const { ann, changes } = await town();
  await Promise.all([ann.run(Toggle), ann.run(Toggle), ann.run(Toggle)]);
  expect(await changes()).toEqual(['+asleep', '-asleep', '+asleep']);
});

test('a reload or a restart changes no condition, and removing its plugin ends it', async () => {
  const { game, ann, changes } = await town();
  await ann.run(Toggle);
  await game.loadPlugin(class extends Beds {});
  await game.restart();
  await ann.enter();
  expect(await changes()).toEqual(['+asleep']);
  await game.removePlugin('beds');
  expect(await changes()).toEqual(['+asleep', '-asleep']);
});

test('a wound is no change, and a condition that ends out of the world is published', async () => {
  const { game, ann, changes } = await town();
  game.service(Health).damage(ann.characterId, 1, 'a fall');
  game.service(Health).damage(ann.characterId, 1000, 'a fall');
  game.service(Presence).takeOut(ann.characterId);
  await game.advance(30_000);
  expect(await changes()).toEqual(['+downed', '-downed']);
});

test('a source that reads a signal is asked again only about whom it changed for', async () => {
  const { game, ann, changes } = await town();
  await game.join('Bo');
  const signal = game.service(Views).signal();
  const asked: string[] = [];
  let wetId = '';
  const appliesTo = (id: string) => {
    asked.push(id);
    signal.read(id);
    return id === wetId;
  };
  game.service(Registries).open(ConditionSources).add({ name: 'wet', message, appliesTo });
  await game.advance(1000);
  asked.length = 0;
  signal.changed((wetId = ann.characterId));
  await game.advance(60_000);
  expect(await changes()).toEqual(['+wet']);
  expect(asked).toEqual([ann.characterId]);
});
