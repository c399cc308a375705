import { join } from 'node:path';
import { MemoryStorage } from '@applejack/core/host';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentsOf, entry, scratchFolder, withSqlite } from './database.fixture.ts';
import { openSqlite } from './index.ts';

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

test('any run of groups, checkpoints, crashes and restarts loads as the fold of its journal', async () => {
  const folder = scratchFolder();
  let fileCount = 0;
  const nextFile = () => join(folder, `${fileCount++}.sqlite`);

  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 8, maxLength: 20 }),
      fc.integer({ min: 1, max: 12 }),
      async (steps, checkpointEntries) => {
        const model = new MemoryStorage();
        let file = nextFile();
        let database = await openSqlite(file, { checkpointEntries });
        try {
          await contentsOf(database.storage);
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
            if (next === 'crash')
              withSqlite(file, (sqlite) =>
                sqlite.prepare('vacuum into ?').run((file = nextFile())),
              );
            await database.close();
            database = await openSqlite(file, { checkpointEntries });
            expect(await contentsOf(database.storage)).toEqual(await contentsOf(model));
          }
        } finally {
          await database.close();
        }
      },
    ),
    { seed: 7, numRuns: 8 },
  );
});

test('a restart reads the checkpoint, and none of the journal before it', async () => {
  const file = join(scratchFolder(), 'world.sqlite');
  const database = await openSqlite(file);
  await contentsOf(database.storage);
  const entries = Array.from({ length: 45_000 }, (_, index) =>
    entry(index + 1, [[`t${index % 2}.rows`, `${index}`, { id: `${index}` }]]),
  );
  await database.storage.append({ entries, worldTimeMs: 5 });
  await database.close();
  withSqlite(file, (sqlite) => sqlite.exec("update journal set entries = 'unreadable'"));

  const again = await openSqlite(file);
  const { rows, ...position } = await contentsOf(again.storage);
  await again.close();
  expect(position).toEqual({ sequence: 45_000, worldTimeMs: 5 });
  expect([rows.length, new Set(rows).size]).toEqual([45_000, 45_000]);
});

test('a checkpoint writes only the rows that changed', async () => {
  const file = join(scratchFolder(), 'world.sqlite');
  const put = async (sequence, ids) => {
    const database = await openSqlite(file);
    await contentsOf(database.storage);
    await database.storage.append({
      entries: [
        entry(
          sequence,
          ids.map((id) => ['a.rows', id, { id, sequence }]),
        ),
      ],
      worldTimeMs: 0,
    });
    await database.close();
  };
  await put(1, ['x', 'y']);
  withSqlite(file, (sqlite) =>
    sqlite.exec(
      'create table seen (id); create trigger spy after update on checkpoint begin insert into seen values (new.id); end',
    ),
  );
  await put(2, ['y']);
  expect(withSqlite(file, (sqlite) => sqlite.prepare('select id from seen').pluck().all())).toEqual(
    ['y'],
  );
});

test('a group that fails part-way leaves none of itself, and nothing is accepted after it', async () => {
  const file = join(scratchFolder(), 'world.sqlite');
  const database = await openSqlite(file);
  await contentsOf(database.storage);
  withSqlite(file, (sqlite) =>
    sqlite.exec(
      "create trigger fail before insert on journal when new.first_sequence > 100 begin select raise(abort, 'no room'); end",
    ),
  );
  const entries = Array.from({ length: 150 }, (_, index) =>
    entry(index + 1, [['a.rows', 'x', { id: 'x' }]]),
  );
  await expect(database.storage.append({ entries, worldTimeMs: 1 })).rejects.toThrow('no room');
  await expect(
    database.storage.append({ entries: entries.slice(0, 1), worldTimeMs: 1 }),
  ).rejects.toThrow('no room');
  await database.close();

  const again = await openSqlite(file);
  expect(await contentsOf(again.storage)).toEqual({ sequence: 0, worldTimeMs: 0, rows: [] });
  await again.close();
});
