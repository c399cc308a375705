import { MemoryStorage } from '@applejack/core/host';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMAT_VERSION } from '../src/format.ts';
import { WorldInUse, copyWorld, openDatabase } from '../src/index.ts';
import { contentsOf, entry } from './database.fixture.ts';
import { onBothDatabases, opened } from './sites.fixture.ts';

const change = fc
  .tuple(
    fc.constantFrom('a.rows', 'b.rows'),
    fc.constantFrom('1', '2', "o'; drop table journal", '名', '😀', '\uffff', ' '),
    fc.option(
      fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.constant('\0\ud800'),
        fc.double({ noNaN: true, noDefaultInfinity: true }),
      ),
    ),
  )
  .map(([table, id, value]) => [table, id, value === null ? null : { id, value }]);

const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      commits: fc.array(fc.array(change, { maxLength: 4 }), { maxLength: 5 }),
      worldTimeMs: fc.nat(),
    }),
  },
  { weight: 1, arbitrary: fc.constantFrom('crash', 'restart') },
);

async function played(site) {
  const { storage, close } = await opened(site);
  for (const sequence of [1, 2, 3])
    await storage.append({
      entries: [entry(sequence, [['a.rows', 'x', { id: 'x', sequence }]])],
      worldTimeMs: 0,
    });
  await close();
  return site;
}

onBothDatabases((sitesFor) => {
  test('any run of groups, checkpoints, crashes and restarts loads as the fold of its journal', async (context) => {
    const newSite = await sitesFor(context);
    await fc.assert(
      fc.asyncProperty(
        fc.array(step, { minLength: 8, maxLength: 20 }),
        fc.integer({ min: 1, max: 12 }),
        async (steps, checkpointEntries) => {
          const model = new MemoryStorage();
          let site = newSite();
          let database = await opened(site, { checkpointEntries });
          for (const next of [...steps, 'crash']) {
            if (typeof next === 'object') {
              const entries = next.commits.map((changes, index) =>
                entry(model.entries.length + index + 1, changes),
              );
              const group = { entries, worldTimeMs: next.worldTimeMs };
              await Promise.all([database.storage.append(group), model.append(group)]);
              continue;
            }
            // A copy taken now is what a crash would leave, perhaps with a checkpoint half written.
            if (next === 'crash') await copyWorld(site, (site = newSite()));
            await database.close();
            database = await opened(site, { checkpointEntries });
            expect(database.contents).toEqual(await contentsOf(model));
          }
          await database.close();
        },
      ),
      { seed: 7, numRuns: 5 },
    );
  });

  test('a restart reads the checkpoint, and none of the journal before it', async (context) => {
    const site = (await sitesFor(context))();
    const { storage, close } = await opened(site);
    const entries = Array.from({ length: 45_000 }, (_, index) =>
      entry(index + 1, [[`t${index % 2}.rows`, `${index}`, { id: `${index}` }]]),
    );
    await storage.append({ entries, worldTimeMs: 5 });
    await close();
    await site.tamper("update journal set entries = 'unreadable'");

    const { rows, ...position } = (await opened(site)).contents;
    expect([position, rows.length, new Set(rows).size]).toEqual([
      { sequence: 45_000, worldTimeMs: 5 },
      45_000,
      45_000,
    ]);
  });

  test('a checkpoint writes only the rows that changed', async (context) => {
    const site = await played((await sitesFor(context))());
    await site.tamper(`update checkpoint set data = '{"id":"x","isMarked":true}'`);
    const { storage, close } = await opened(site);
    await storage.append({ entries: [entry(4, [['a.rows', 'y', { id: 'y' }]])], worldTimeMs: 0 });
    await close();
    expect((await opened(site)).contents.rows).toEqual([
      expect.stringContaining('isMarked'),
      expect.stringContaining('"y"'),
    ]);
  });

  test('a group that fails part-way leaves none of itself, and nothing is accepted after it', async (context) => {
    const site = (await sitesFor(context))();
    const { storage, close } = await opened(site);
    await site.tamper(
      'drop table journal; create table journal (last_sequence bigint primary key, first_sequence bigint check (first_sequence < 100), world_time_ms bigint, entries text)',
    );
    const entries = Array.from({ length: 150 }, (_, index) =>
      entry(index + 1, [['a.rows', 'x', { id: 'x' }]]),
    );
    await expect(storage.append({ entries, worldTimeMs: 1 })).rejects.toThrow(/check constraint/i);
    await expect(storage.append({ entries: entries.slice(0, 1), worldTimeMs: 1 })).rejects.toThrow(
      /check constraint/i,
    );
    await close();
    expect((await opened(site)).contents).toEqual({ sequence: 0, worldTimeMs: 0, rows: [] });
  });

  test.for([
    [
      'is newer',
      `update format set version = ${FORMAT_VERSION + 1}`,
      /format version 2, and this Applejack reads version 1/,
    ],
    [
      'has a broken row',
      "update checkpoint set data = '{'",
      /is damaged: a row of a.rows cannot be read/,
    ],
    [
      'has a gap in its journal',
      'update "position" set checkpoint_sequence = 0; delete from journal where last_sequence = 2',
      /journal entry 2 is missing/,
    ],
    [
      'has lost the end of its journal',
      'delete from journal where last_sequence = 3',
      /journal entry 3 is missing/,
    ],
  ])('a world that %s is refused', async ([, statement, message], context) => {
    const site = await played((await sitesFor(context))());
    await site.tamper(statement);
    await expect(opened(site)).rejects.toMatchObject({
      name: 'BadInput',
      message: expect.stringMatching(message),
    });
  });

  test('a world refuses a second writer until the first has closed', async (context) => {
    const site = await played((await sitesFor(context))());
    const first = await opened(site);
    await expect(openDatabase(site)).rejects.toBeInstanceOf(WorldInUse);
    await first.close();
    expect((await opened(site)).contents).toMatchObject({ sequence: 3 });
  });

  test('a first start that fails leaves no world, and a later one removes nothing', async (context) => {
    const site = (await sitesFor(context))();
    await (await openDatabase(site)).abandon();
    await expect(site.read(async () => 'there')).rejects.toThrow(/There is no/);
    await (await openDatabase(await played(site))).abandon();
    expect((await opened(site)).contents).toMatchObject({ sequence: 3 });
  });
});
