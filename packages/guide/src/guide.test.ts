import { Characters } from '@applejack/characters';
import {
  EventBus,
  GameModule,
  Hud,
  PanelsView,
  Plugin,
  Registries,
  Commands,
  defineCommand,
  defineEvent,
  definePanel,
} from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { Directions, Walk, World } from '@applejack/world';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { GuideModule, GuideShortcuts, HideGuide, ShowGuide, StepDone } from './index.ts';
import { MAX_ABSENT_STEPS } from './internal/progress.ts';

const Rung = defineEvent('bells.rung', z.object({ characterId: z.string(), bell: z.string() }));
defineEvent('bells.cracked', z.object({ bell: z.string() }));
const Ring = defineCommand({
  name: 'bells.ring',
  description: 'Ring',
  input: z.object({ bell: z.string() }),
});
let handbell;

function serveBells(services) {
  const deps = { commands: Commands, events: EventBus, hud: Hud, registries: Registries };
  const { commands, events, hud, registries } = services.resolve(deps);
  commands.handle(Ring, ({ actor, input }) =>
    events.publish(Rung, { characterId: actor.characterId, ...input }),
  );
  const input = z.object({ floor: z.int().default(0) });
  hud.register(
    definePanel({ name: 'bells.ropes', title: 'Ropes', display: 'window', input }),
    () => [],
  );
  registries.open(GuideShortcuts).add({
    name: Ring.name,
    subjects: () => ['hand'],
    find: () => handbell,
  });
}
class Bells extends GameModule {
  static readonly id = 'bells';
  readonly name = 'Bells';
  override initialize = serveBells;
}

const map = {
  'world.maps': {
    town: {
      walls: ['.'.repeat(40)],
      spawns: [{ x: 0.5, y: 0.5 }],
      places: [{ name: 'tower', label: 'the tower', x: 38, y: 0, width: 2, height: 1 }],
    },
  },
};
const any = { label: 'Ring a bell', when: Rung.name, order: 2, tip: 'Ring at dawn.' };
const great = {
  label: 'Ring the great bell',
  when: Rung.name,
  order: 1,
  matching: { bell: 'great' },
  place: 'tower',
  window: { name: 'bells.ropes', label: 'See the ropes', input: { floor: 2 } },
};
const contentOf = (steps) => ({ 'town.yaml': { ...map, 'guide.steps': steps } });

async function town(steps = { any, great }, options = {}) {
  const game = await bootGame({
    modules: [GuideModule, Bells],
    content: contentOf(steps),
    ...options,
  });
  onTestFinished(() => game.stop());
  return game;
}

const blocksOf = async (player, name = 'guide.steps') =>
  (await player.view(PanelsView)).panels.find((panel) => panel.name === name)?.blocks;
const ticks = async (player) => (await blocksOf(player))?.[1].steps.map(({ isDone }) => isDone);
const help = async (player) => (await blocksOf(player))[2].actions[0];

test('a step is done once, by a fact that matches, for its own character, and survives a crash', async () => {
  const game = await town();
  const [ann, bob] = [await game.join('Ann'), await game.join('Bob')];
  await ann.run(Ring, { bell: 'small' });
  await ann.run(Ring, { bell: 'small' });
  expect([await ticks(ann), await ticks(bob)]).toEqual([
    [false, true],
    [false, false],
  ]);
  expect(game.facts(StepDone)).toEqual([{ characterId: ann.characterId, step: 'any' }]);
  await game.crash();
  await ann.enter();
  await ann.run(Ring, { bell: 'great' });
  expect((await blocksOf(ann)).slice(2).map(({ text }) => text)).toEqual([
    'You are all set.',
    'Ring at dawn.',
  ]);
});

test('the button walks to the place and there opens the window, with no drawing on the way', async () => {
  const game = await town();
  const ann = await game.join('Ann');
  const go = await help(ann);
  expect(go).toMatchObject({ label: 'Go to the tower', command: Walk.name });
  // Each drawing of the guide asks the way, until the character is there.
  const draw = vi.spyOn(game.service(Directions), 'offer');
  const { updates } = await ann.watch(PanelsView);
  const { arrivesInMs } = await ann.run(Walk, go.input);
  for (let spent = 0; spent < arrivesInMs + 1000; spent += 100) await game.advance(100);
  expect(draw).toHaveBeenCalledTimes(1);
  expect(JSON.stringify(updates.at(-1))).toContain('See the ropes');
  expect(await help(ann)).toEqual({
    label: 'See the ropes',
    panel: 'bells.ropes',
    input: { floor: 2 },
  });
  game.service(World).teleport(ann.characterId, { x: 0.5, y: 0.5 });
  await game.advance(500);
  expect(await help(ann)).toEqual(go);
});

test('a shortcut stands in for the walk while it can', async () => {
  const shortcut = { command: Ring.name, of: 'hand', label: 'Ring' };
  const ann = await (await town({ great: { ...great, shortcut } })).join('Ann');
  expect((await help(ann)).label).toBe('Go to the tower');
  handbell = { label: 'Handbell', input: { bell: 'great' } };
  onTestFinished(() => (handbell = undefined));
  expect(await help(ann)).toEqual({ ...handbell, label: 'Ring: Handbell', command: Ring.name });
});

test('a hidden guide is offered in the options, and keeps count meanwhile', async () => {
  const ann = await (await town()).join('Ann');
  expect(await blocksOf(ann, 'guide.option')).toBeUndefined();
  await ann.run(HideGuide);
  await ann.run(Ring, { bell: 'small' });
  expect(await ticks(ann)).toBeUndefined();
  expect(await blocksOf(ann, 'guide.option')).toMatchObject([{ command: ShowGuide.name }]);
  await ann.run(ShowGuide);
  expect(await ticks(ann)).toEqual([false, true]);
});

test('a town with no steps has no guide, and steps that it gains lead only newcomers unasked', async () => {
  const game = await town({});
  const ann = await game.join('Ann');
  expect([await blocksOf(ann), await blocksOf(ann, 'guide.option')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(game.kernel.snapshot()['guide.progress'] ?? []).toEqual([]);
  await game.reloadContent(contentOf({ any }));
  await game.advance(1000);
  const bob = await game.join('Bob');
  await bob.run(Ring, { bell: 'small' });
  expect([await ticks(ann), await ticks(bob)]).toEqual([undefined, [true]]);
  await ann.run(ShowGuide);
  expect(await ticks(ann)).toEqual([false]);
});

test('progress is bounded however the steps are renamed, and goes with the character', async () => {
  const game = await town({ any });
  const ann = await game.join('Ann');
  for (let turn = 0; turn < MAX_ABSENT_STEPS + 5; turn++) {
    await game.reloadContent(contentOf({ [`step-${turn}`]: any }));
    await game.advance(1000);
    await ann.run(Ring, { bell: 'small' });
  }
  const rows = () => game.kernel.snapshot()['guide.progress'] ?? [];
  expect(rows()[0].done).toHaveLength(MAX_ABSENT_STEPS + 1);
  game.service(Characters).delete(ann.characterId);
  await game.advance(0);
  expect(rows()).toEqual([]);
});

test('a step that names a module which is switched off goes inert', async () => {
  const look = { label: 'Describe yourself', when: 'characters.described' };
  const game = await town({ any, great, look }, { disabledModules: ['bells'] });
  expect((await blocksOf(await game.join('Ann')))[1].steps).toEqual([
    { label: 'Describe yourself', isDone: false },
  ]);
});

test("a step may name a plugin's fact", async () => {
  class BellsPlugin extends Plugin {
    readonly manifest = {
      id: 'bells',
      displayName: 'Bells',
      version: '1.0.0',
      author: 'Test',
      requiresFrameworkVersion: '^1.0.0',
    };
    override initialize = serveBells;
  }
  const game = await town({ great }, { modules: [GuideModule], plugins: [BellsPlugin] });
  const ann = await game.join('Ann');
  await ann.run(Ring, { bell: 'great' });
  expect(await ticks(ann)).toEqual([true]);
});

test.each([
  [{ when: 'bells.rang' }, /when: there is no "bells.rang". Did you mean "bells.rung"/],
  [{ when: 'bells.cracked' }, /bells.cracked has no characterId/],
  [{ matching: { bel: 'great' } }, /there is no field "bel". Did you mean "bell"/],
  [{ matching: { bell: 3 } }, /matching.bell: /],
  [{ place: 'towr' }, /Did you mean "tower"/],
  [{ window: { name: 'bells.rope', label: 'See' } }, /Did you mean "bells.ropes"/],
  [{ window: { ...great.window, input: { flor: 1 } } }, /Did you mean "floor"/],
  [{ shortcut: { command: 'bells.rin', of: 'hand', label: 'Ring' } }, /Did you mean "bells.ring"/],
  [{ shortcut: { command: Ring.name, of: 'hnad', label: 'Ring' } }, /Did you mean "hand"/],
])('the mistake %j is named', async (fields, message) => {
  await expect(town({ great: { ...great, ...fields } })).rejects.toThrow(message);
});
