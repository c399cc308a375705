import { CharacterEntered } from '@applejack/characters';
import { EventBus, Store, defineTable } from '@applejack/core';
import { bootKernel } from '@applejack/core/host';
import { EconomyModule } from '@applejack/economy';
import { Inventory, InventoryModule, carriedId } from '@applejack/inventory';
import { World } from '@applejack/world';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { simulate } from './simulate.ts';
import { MISHAPS } from './tally.ts';

vi.mock('@applejack/core/host', async (importOriginal) => {
  const host = await importOriginal<typeof import('@applejack/core/host')>();
  return { ...host, bootKernel: vi.fn(host.bootKernel) };
});
vi.setConfig({ testTimeout: 600_000 });
afterEach(() => {
  vi.restoreAllMocks();
  vi.mocked(bootKernel).mockReset();
});

const RUN = { seed: 1, actions: 30_000, mishapEvery: 400 };

test('bots play every command through every mishap, and every check holds', async () => {
  const missing = ({ unplayed, mishaps }) => [
    ...[...unplayed].map(([command, codes]) => `${command} (${[...codes].join(', ')})`),
    ...MISHAPS.filter((mishap) => !mishaps[mishap]),
  ];
  const { tally } = await simulate({ ...RUN, isEnough: (soFar) => !missing(soFar).length });
  expect(missing(tally)).toEqual([]);
  expect([...tally.commands.keys()]).toEqual(
    expect.arrayContaining([
      'vehicles.buy',
      'contraband.buy',
      'duality.roll',
      'officials.set-law',
      'richer-economy.buy-card',
    ]),
  );
});

test('a seed replays its run', async () => {
  const run = async (seed) => (await simulate({ seed, actions: 250, mishapEvery: 160 })).lastEntry;
  const first = await run(7);
  expect(await run(7)).toBe(first);
  expect(await run(8)).not.toBe(first);
});

/** `target`, but for some of its methods. */
const amended = (target, methods) =>
  new Proxy(target, {
    get: (_, key) =>
      methods[key] ?? (typeof target[key] === 'function' ? target[key].bind(target) : target[key]),
  });

/** Changes some of what a module resolves while it registers its services. */
function spoilDeps(module, change) {
  const { registerServices } = module.prototype;
  vi.spyOn(module.prototype, 'registerServices').mockImplementation(function (registry, resolver) {
    const { resolve } = resolver;
    resolver.resolve = (wanted) => {
      const deps = resolve(wanted);
      return { ...deps, ...change(deps) };
    };
    registerServices.call(this, registry, resolver);
    resolver.resolve = resolve;
  });
}

/** Makes a module skip the writes to one of its tables that would lower a field. */
function neverLower(module, tableName, field) {
  spoilDeps(module, ({ store }) => {
    const open = (definition) => {
      const table = store.open(definition);
      const put = (row) => {
        const old = table.get(row.id);
        return old && row[field] < old[field] ? old : table.put(row);
      };
      return definition.name === tableName ? amended(table, { put }) : table;
    };
    return { store: amended(store, { open }) };
  });
}

function onInitialize(act) {
  const { initialize } = EconomyModule.prototype;
  vi.spyOn(EconomyModule.prototype, 'initialize').mockImplementation(function (services) {
    act(services);
    return initialize.call(this, services);
  });
}

/** Has each character that enters leave a pile at three places. */
function litterOnEntry(services) {
  const [inventory, world] = [Inventory, World].map((token) => services.getRequiredService(token));
  services.getRequiredService(EventBus).subscribe(CharacterEntered, ({ characterId }) => {
    for (const { name } of world.places().slice(0, 3)) {
      world.teleport(characterId, world.spotAt(name));
      inventory.add(carriedId(characterId), { item: 'apple', count: 1 }, 'test');
      inventory.drop(characterId, inventory.contents(carriedId(characterId)).at(-1).id);
    }
  });
}

function spoilKernel({ storage = () => ({}), kernel = () => ({}) }) {
  const boot = vi.mocked(bootKernel).getMockImplementation();
  vi.mocked(bootKernel).mockImplementation(async ({ host, ...options }) => {
    const spoiled = { ...host, storage: amended(host.storage, storage(host.storage)) };
    const booted = await boot({ ...options, host: spoiled });
    return amended(booted, kernel(booted));
  });
}

describe('a planted bug is caught, and the failure gives its seed', () => {
  test.each([
    {
      bug: 'a stack that is split or given from keeps its count',
      plant: () => neverLower(InventoryModule, 'inventory.stacks', 'count'),
      finding: /breaks inventory.recorded-causes/,
    },
    {
      bug: 'a payer keeps the money',
      plant: () => neverLower(EconomyModule, 'economy.balances', 'balance'),
      finding: /breaks economy.ledger/,
    },
    {
      bug: 'a new table has no stated bound',
      plant: () =>
        onInitialize((services) =>
          services
            .getRequiredService(Store)
            .open(defineTable({ name: 'economy.tips', row: z.object({ id: z.string() }) })),
        ),
      finding: /The table economy.tips has no stated bound/,
    },
    {
      bug: 'a limit is not kept',
      plant() {
        spoilDeps(InventoryModule, ({ settings }) => ({
          settings: { ...settings, maxPilesPerAccount: Infinity },
        }));
        spoilKernel({
          kernel({ services }) {
            litterOnEntry(services);
            return {};
          },
        });
      },
      finding: /inventory.pile-starters is over its bound of 2/,
    },
    {
      bug: 'a retry is done again',
      plant: () =>
        spoilKernel({
          kernel: (real) => ({
            dispatch: (actor, name, input) => real.dispatch(actor, name, input),
          }),
        }),
      finding: /was done twice|got another answer/,
    },
    {
      bug: 'an answer leaves before its write has landed',
      plant: () =>
        spoilKernel({
          storage(real) {
            let queue = Promise.resolve();
            const append = async (group) => void (queue = queue.then(() => real.append(group)));
            return { append };
          },
        }),
      finding: /was acknowledged, and is not stored/,
    },
    {
      bug: 'a restart forgets a table',
      plant: () =>
        spoilKernel({
          storage: (real) => ({
            load: (receive) =>
              real.load((table, rows) => table === 'economy.flows' || receive(table, rows)),
          }),
        }),
      finding: /of economy.flows is in the journal, but is missing/,
    },
    {
      bug: 'a view is sent once and never again',
      plant: () =>
        spoilKernel({
          kernel: (real) => ({
            watchView(actor, view, input, listener) {
              void real.readView(actor, view, input).then(listener);
            },
          }),
        }),
      finding: /has a stale/,
    },
  ])('$bug', async ({ plant, finding }) => {
    plant();
    const failure = await simulate({ ...RUN, mishapEvery: 100, actions: 3000 }).then(
      () => 'It was not caught.',
      ({ message }) => message,
    );
    expect(failure).toMatch(finding);
    expect(failure).toMatch(/^Seed 1 failed[^]*--seed 1 --actions 3000 --mishap-every 100$/);
  });
});
