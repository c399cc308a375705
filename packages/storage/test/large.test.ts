import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { copyWorld, openDatabase, readWorld, rewind, saveState, sqliteSite } from '../src/index.ts';
import { entry, scratchFolder } from './database.fixture.ts';
import { onBothDatabases, opened } from './sites.fixture.ts';

const TEXT = 'x'.repeat(60_000);
const newFile = () => sqliteSite(join(scratchFolder(), 'copy.sqlite'));
const change = (index) => ['a.rows', `${index}`, { id: `${index}`, text: TEXT }];
const changes = (count) => Array.from({ length: count }, (_, index) => change(index));

/** How many large rows a start would load. It keeps none of them. */
const countOf = (site) =>
  readWorld(site, async ({ storage }) => {
    const ids = new Set();
    await storage.load((_, rows) => rows.forEach(({ id, text }) => text === TEXT && ids.add(id)));
    return ids.size;
  });

async function store(site, entries) {
  const database = await openDatabase(site);
  await database.storage.append({ entries, worldTimeMs: 0 }).finally(() => database.close());
}

onBothDatabases((sitesFor) => {
  test(
    'an entry that is too large for a run is read, found, copied, rewound to and pruned',
    { tags: 'long' },
    async (context) => {
      const site = (await sitesFor(context))();
      const facts = [['a.done', 'needle', ['all']]];
      const large = { ...entry(2, [...changes(560), ['a.rows', 'gone', null]]), facts };
      await store(site, [entry(1, [['a.rows', 'gone', { id: 'gone' }]]), large, entry(3, [])]);

      const [backup, rewound, saved] = [newFile(), newFile(), newFile()];
      await copyWorld(site, backup);
      await rewind(backup, { sequence: 2 }, rewound);
      await saveState(rewound, saved);
      expect(await countOf(saved)).toBe(560);

      const { storage } = await opened(site, { journalKeptMs: 5 });
      expect(await storage.readTopic('all', 3, 1)).toEqual([large]);
      const { entries } = await storage.scan({ lastSequence: 3, texts: ['needle'] });
      expect(entries.map(({ sequence }) => sequence)).toEqual([2]);

      await storage.append({ entries: [{ ...entry(4, []), worldTimeMs: 9 }], worldTimeMs: 9 });
      const leftOf = (table) =>
        site.share((sql) => sql.selectFrom(table).selectAll().limit(1).execute());
      await vi.waitFor(async () => expect((await leftOf('entry_parts')).length).toBe(0), 30_000);
      expect(await leftOf('topics')).toEqual([]);
    },
  );

  test('an entry that has lost a part is damage', async (context) => {
    const site = (await sitesFor(context))();
    await store(site, [entry(1, changes(560))]);
    await site.tamper(
      'update "position" set checkpoint_sequence = 0; delete from entry_parts where part = 3',
    );
    await expect(countOf(site)).rejects.toThrow(/a part of journal entry 1 is missing/);
  });

  test('small and large rows load together, and a scan of large entries misses none', async (context) => {
    const site = (await sitesFor(context))();
    const mixed = (index) => [change(index), ['b.rows', `${index}`, { id: `${index}` }]];
    await store(site, [
      ...Array.from({ length: 150 }, (_, index) => entry(index + 1, mixed(index))),
      entry(151, [['a.rows', '7x', { id: '7x' }]]),
    ]);
    const { storage, contents } = await opened(site);
    expect([contents.rows.length, new Set(contents.rows).size]).toEqual([301, 301]);

    const scans = [];
    for (let lastSequence = 151; lastSequence;) {
      const { entries, nextSequence } = await storage.scan({ lastSequence, texts: [] });
      scans.push(entries.map(({ sequence }) => sequence));
      lastSequence = nextSequence;
    }
    expect(scans.length).toBeGreaterThan(2);
    expect(scans.flat()).toEqual(Array.from({ length: 151 }, (_, index) => 151 - index));
  });

  test('a row that could not be read back is refused', { tags: 'long' }, async (context) => {
    const site = (await sitesFor(context))();
    const row = { id: 'x', text: '名'.repeat(170e6) };
    await expect(store(site, [entry(1, [['a.rows', 'x', row]])])).rejects.toThrow(/500 MB/);
    expect((await opened(site)).contents.sequence).toBe(0);
  });

  test(
    'one commit of more than a string can hold is stored, and opens',
    { tags: 'long', timeout: 600_000 },
    async (context) => {
      const site = (await sitesFor(context))();
      await store(site, [entry(1, changes(9_500))]);
      expect(await countOf(site)).toBe(9_500);
    },
  );
});
