import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveBootOrder } from '../host.ts';
import { GameModule, ModuleDependencyError } from '../index.ts';
import { moduleOf } from '../boot/town.fixture.ts';

const node = (id: string, dependsOnIds: string[] = [], isPlugin = false) => ({
  id,
  name: id.toUpperCase(),
  isPlugin,
  dependsOn: [],
  dependsOnIds,
});
type Modules = Parameters<typeof resolveBootOrder>[0];
const order = (modules: Modules) => resolveBootOrder(modules).map(({ id }) => id);

function failure(modules: Modules) {
  try {
    return order(modules);
  } catch (error) {
    if (!(error instanceof ModuleDependencyError)) throw error;
    return { kind: error.kind, ids: error.involvedIds, message: error.message };
  }
}

test('a module follows what it declares, by class or by id', () => {
  const Zoo = moduleOf('zoo');
  const Keeper = moduleOf('keeper', { dependsOn: [Zoo] });
  expect(order([node('ape', ['keeper']), new Keeper(), new Zoo()])).toEqual([
    'zoo',
    'keeper',
    'ape',
  ]);
});

test('a dependency is found by id, so a second copy of its class will do', () => {
  const Keeper = moduleOf('keeper', { dependsOn: [moduleOf('zoo')] });
  expect(order([new Keeper(), node('zoo')])).toEqual(['zoo', 'keeper']);
});

test('a module declares nothing and is no plugin unless it says so, and must have an id', () => {
  class Nameless extends GameModule {
    readonly name = 'Nameless';
  }
  const { dependsOn, dependsOnIds, isPlugin } = new Nameless();
  expect([dependsOn, dependsOnIds, isPlugin]).toEqual([[], [], false]);
  expect(() => new Nameless().id).toThrow(
    'Nameless has no id. Give its class a static readonly id.',
  );
});

test('a missing dependency names both, whether declared by class or by id', () => {
  const Keeper = moduleOf('keeper', { dependsOn: [moduleOf('zoo')] });
  for (const keeper of [new Keeper(), node('keeper', ['zoo'])]) {
    expect(failure([keeper])).toEqual({
      kind: 'MissingDependency',
      ids: ['keeper', 'zoo'],
      message: expect.stringContaining('keeper depends on zoo, which is not there'),
    });
  }
});

test('a duplicate id names the id and both modules', () => {
  expect(failure([node('zoo'), { ...node('zoo'), name: 'Other' }])).toEqual({
    kind: 'DuplicateId',
    ids: ['zoo'],
    message: expect.stringContaining('"ZOO" and "Other" both have the id zoo'),
  });
});

test('a module may not depend on a plugin, but a plugin may depend on either', () => {
  expect(failure([node('zoo', ['extra']), node('extra', [], true)])).toEqual({
    kind: 'ModuleDependsOnPlugin',
    ids: ['zoo', 'extra'],
    message: expect.stringContaining('The module zoo depends on the plugin extra'),
  });
  expect(order([node('a', ['b'], true), node('b', ['zoo'], true), node('zoo')])).toEqual([
    'zoo',
    'b',
    'a',
  ]);
});

test('a cycle names its members in order, and not those that only wait for it', () => {
  const modules = [
    node('a', ['x']),
    node('x', ['base', 'y']),
    node('y', ['z']),
    node('z', ['x']),
    node('base'),
  ];
  expect(failure(modules)).toEqual({
    kind: 'Cycle',
    ids: ['x', 'y', 'z'],
    message: expect.stringContaining('x -> y -> z -> x'),
  });
  expect(failure([node('a', ['a'])])).toMatchObject({ kind: 'Cycle', ids: ['a'] });
});

test('any graph gives one order or one true cycle, however it is listed', () => {
  const ids = [...'abcdefg'];
  const anyGraph = fc.tuple(
    ...ids.map((id) =>
      fc.subarray(ids, { maxLength: 1 + Number(id < 'c') }).map((on) => node(id, on)),
    ),
  );
  const anyListing = anyGraph.chain((graph) =>
    fc.tuple(fc.constant(graph), fc.shuffledSubarray(graph, { minLength: ids.length })),
  );
  const kinds = new Set<string>();

  const holds = fc.property(anyListing, ([graph, shuffled]) => {
    const result = failure(graph);
    expect(failure(shuffled)).toEqual(result);
    kinds.add(Array.isArray(result) ? 'order' : result.kind);
    if (Array.isArray(result)) expect(result.toSorted()).toEqual(ids);
    for (const { id, dependsOnIds } of graph) {
      if (Array.isArray(result)) {
        expect(result.slice(0, result.indexOf(id))).toEqual(expect.arrayContaining(dependsOnIds));
      } else if (result.ids.includes(id)) {
        expect(dependsOnIds).toContain(
          result.ids[(result.ids.indexOf(id) + 1) % result.ids.length],
        );
      }
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
  expect([...kinds].sort()).toEqual(['Cycle', 'order']);
});
