import {
  Content,
  Plugin,
  PluginCatalog,
  defineConfig,
  defineContentKind,
  reference,
  type ConfigurationContext,
} from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { PlaceKind, World, WorldModule, ZoneKind } from './index.ts';

const area = { label: 'Here', x: 0, y: 0, width: 1, height: 1 };
const town = {
  'world.maps': {
    town: {
      walls: ['..', '..'],
      spawns: [{ x: 0.5, y: 0.5 }],
      places: [{ name: 'house', ...area }],
      zones: [{ name: 'lake', kind: 'water', ...area }],
    },
  },
  'world.places': { well: area },
  'world.zones': { green: area, pond: { ...area, kind: 'water', x: 1, y: 1 } },
};
const Stall = z.object({ place: reference(PlaceKind), zone: reference(ZoneKind) });

class Market extends Plugin {
  readonly manifest = {
    id: 'market',
    displayName: 'Market',
    version: '1.0.0',
    author: 'Test',
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [WorldModule];
  override configure(context: ConfigurationContext) {
    context.load(defineConfig({ name: 'market', schema: Stall }));
  }
}

async function boot(market = { place: 'house', zone: 'lake' }) {
  const game = await bootGame({
    plugins: [Market],
    content: { 'town.yaml': town },
    settings: { plugins: { market } },
  });
  onTestFinished(() => game.stop());
  return game;
}

test('content may name a place or a zone, whether it is on the map or written by hand', async () => {
  const content = (await boot()).service(Content);
  const StallKind = defineContentKind({ name: 'fair.stalls', schema: Stall });
  const stalls = content.provide(StallKind);
  const add = (place: string, zone: string) => content.add(StallKind, { [place]: { place, zone } });
  add('house', 'lake');
  add('well', 'green');
  expect(() => add('hose', 'lake')).toThrow('Did you mean "house"?');
  expect(() => content.add(StallKind, { fish: { place: 'well', zone: 'lame' } })).toThrow(
    'Did you mean "lake"?',
  );
  expect(stalls.all().map(({ id }) => id)).toEqual(['house', 'well']);
});

test("a kind whose otherIds throws does not stop other kinds' references being checked", async () => {
  const content = (await boot()).service(Content);
  const StallKind = defineContentKind({ name: 'fair.stalls', schema: Stall });
  content.provide(StallKind, {
    otherIds() {
      throw new Error('boom');
    },
  });
  content.add(StallKind, { fruit: { place: 'house', zone: 'lake' } });
  expect(() => content.add(StallKind, { fish: { place: 'hose', zone: 'lake' } })).toThrow('hose');
});

test('a setting that names no such place fails its plugin', async () => {
  const game = await boot({ place: 'hose', zone: 'lake' });
  expect(game.takeErrors()).toEqual([expect.objectContaining({ module: 'market' })]);
  expect(game.service(PluginCatalog).statusOf('market')?.reason).toContain('Did you mean "house"?');
});

test('zones are found by their kind', async () => {
  const game = await boot();
  const world = game.service(World);
  const { characterId } = await game.join('Ada');
  const names = (zones: readonly { name: string }[]) => zones.map(({ name }) => name).sort();
  expect(names(world.zones())).toEqual(['green', 'lake', 'pond']);
  expect(names(world.zones('water'))).toEqual(['lake', 'pond']);
  expect(names(world.zonesAt(characterId))).toEqual(['green', 'lake']);
  expect(names(world.zonesAt(characterId, 'water'))).toEqual(['lake']);
});
