import { ApiKeys } from '@applejack/accounts';
import { GameModule, Registries, type ServiceResolver } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import {
  CharacterDetails,
  CharacterQuery,
  ConsoleModule,
  GaugeReader,
  Gauges,
  ItemTraceQuery,
  LogQuery,
  MoneyTraceQuery,
  NameSources,
  NamesQuery,
  TraceQuery,
  Traces,
  TracesQuery,
} from '../index.ts';

const town = { walls: ['...'], spawns: [{ x: 0.5, y: 0.5 }], places: [] };
const content = { 'town.yaml': { 'world.maps': { town } } };

async function boot(add: (registries: Registries) => void = () => undefined) {
  class Licences extends GameModule {
    static readonly id = 'licences';
    readonly name = 'Licences';
    override initialize(services: ServiceResolver) {
      add(services.getRequiredService(Registries));
    }
  }
  const game = await bootGame({ modules: [ConsoleModule, Licences], content });
  return { game, characterId: (await game.join('Ada')).characterId };
}

function boom(): never {
  throw new Error('boom');
}

test('with only the modules that it needs, it leaves out what is absent', async () => {
  const { game, characterId } = await boot();
  expect(await game.admin.query(CharacterQuery, { characterId })).toMatchObject({
    name: 'Ada',
    needs: [],
    jobs: [],
    vehicles: [],
    details: [],
  });
  expect(await game.admin.query(NamesQuery, { ids: [characterId, 'apple'] })).toEqual({
    names: [{ id: characterId, name: 'Ada' }],
  });
  expect(await game.admin.query(TracesQuery, {})).toEqual({ kinds: [] });
  expect(game.service(GaugeReader).read()).toEqual([]);
  const noTrace = { code: 'server.no-trace' };
  await expect(game.admin.query(MoneyTraceQuery, { account: 'a' })).rejects.toMatchObject(noTrace);
  await expect(game.admin.query(ItemTraceQuery, { stackId: 'a' })).rejects.toMatchObject(noTrace);
  await expect(game.admin.query(LogQuery, {})).rejects.toMatchObject({ code: 'server.no-host' });
});

test('another module adds details, names, gauges and traces, and a broken entry spoils no other', async () => {
  const trace = { kind: 'licences.licence', id: 'b' } as const;
  const { game, characterId } = await boot((registries) => {
    registries.open(CharacterDetails).add(boom);
    registries.open(CharacterDetails).add(() => ({ needs: [{ need: 'nan', value: NaN }] }));
    registries.open(CharacterDetails).add(() => ({
      details: [
        { label: 'Licence', value: 'B', trace },
        { label: 'Points', value: '3' },
      ],
    }));
    registries.open(NameSources).add(boom);
    registries.open(NameSources).add((id) => (id === 'b' ? 'Class B' : undefined));
    registries.open(Gauges).add({ name: 'broken', description: 'Broken', read: () => NaN });
    registries.open(Gauges).add({ name: 'licences', description: 'Licences', read: () => 7 });
    registries.open(Traces).add({
      kind: trace.kind,
      follow: ({ id }) =>
        Promise.resolve({
          steps: [{ sequence: 1, realTimeMs: 0, text: `Issued ${id}` }],
          isComplete: true,
        }),
    });
  });

  expect(await game.admin.query(CharacterQuery, { characterId })).toMatchObject({
    needs: [],
    details: [
      { label: 'Licence', value: 'B', trace },
      { label: 'Points', value: '3' },
    ],
  });
  expect(await game.admin.query(NamesQuery, { ids: ['b', 'c'] })).toEqual({
    names: [{ id: 'b', name: 'Class B' }],
  });
  expect(game.service(GaugeReader).read()).toEqual([
    { name: 'licences', description: 'Licences', value: 7 },
  ]);
  expect(await game.admin.query(TraceQuery, trace)).toMatchObject({
    steps: [{ text: 'Issued b' }],
  });
  expect(game.takeErrors().map(({ module }) => module)).toEqual(Array(4).fill('licences'));
});

test('a gauge whose name cannot be a metric is refused when it is added', async () => {
  const gauge = { name: 'Fish caught', description: 'Fish', read: () => 1 };
  await expect(boot((registries) => registries.open(Gauges).add(gauge))).rejects.toThrow(
    'The gauge "Fish caught" needs a name of',
  );
});

test('a key that lists a name in place of an id is refused', async () => {
  const { game, characterId } = await boot();
  const scope = { name: 'Bot', characters: [characterId, 'Ada'] };
  await expect(game.service(ApiKeys).create(game.admin.actor, scope)).rejects.toThrow(
    'No character has the id "Ada".',
  );
});
