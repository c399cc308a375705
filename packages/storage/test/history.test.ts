import { MemoryStorage } from '@applejack/core/host';
import { expect, test } from 'vitest';
import { entry } from './database.fixture.ts';
import { onBothDatabases, opened } from './sites.fixture.ts';

const numbered = (sequence) => ({
  ...entry(sequence, []),
  realTimeMs: sequence * 10,
  reason: sequence % 9_000 === 1 ? '100%_rare!' : '100 common',
  facts: [
    ['shop.paid', null, ['all', `mod ${sequence % 7}`]],
    ['shop.paid', null, ['all']],
  ],
});

async function fill(storages, from, count) {
  const entries = Array.from({ length: count }, (_, index) => numbered(from + index));
  await Promise.all(storages.map((storage) => storage.append({ entries, worldTimeMs: 0 })));
}

onBothDatabases((sitesFor) => {
  test('a topic reads the same before, during and after checkpoints, and after one is taken twice', async (context) => {
    const site = (await sitesFor(context))();
    const model = new MemoryStorage();
    let database;
    const open = async (checkpointEntries) => {
      database = await opened(site, { checkpointEntries });
    };
    const play = async () => {
      for (const count of [1, 30, 7, 130, 2]) {
        await fill([database.storage, model], model.entries.length + 1, count);
        for (const read of [
          ['all', 1e9, 5],
          ['all', 40, 200],
          ['mod 3', 165, 20],
          ['none', 1e9, 1],
        ]) {
          expect(await database.storage.readTopic(...read)).toEqual(await model.readTopic(...read));
        }
      }
      await database.close();
    };
    await open(25);
    await play();
    await site.tamper('update "position" set checkpoint_sequence = 31');
    await open(60);
    await play();
  });

  test('scans go back through the whole journal in bounded steps, and take text literally', async (context) => {
    const { storage } = await opened((await sitesFor(context))());
    for (let from = 1; from < 45_000; from += 4_550) await fill([storage], from, 4_550);
    const scanAll = async (scan) => {
      const { entries, nextSequence } = await storage.scan(scan);
      return [
        entries,
        ...(nextSequence ? await scanAll({ ...scan, lastSequence: nextSequence }) : []),
      ];
    };

    const everything = await scanAll({ lastSequence: 45_321, texts: [] });
    expect(everything.flat().map(({ sequence }) => sequence)).toEqual(
      Array.from({ length: 45_321 }, (_, index) => 45_321 - index),
    );
    expect(everything.length).toBeGreaterThan(2);

    const rare = (
      await scanAll({ lastSequence: 45_500, texts: ['0%_rare!'], untilMs: 300_000 })
    ).flat();
    expect(
      rare.filter(({ reason }) => reason.includes('rare')).map(({ sequence }) => sequence),
    ).toEqual([27_001, 18_001, 9_001, 1]);
    expect(rare.length).toBeLessThanOrEqual(400);
    const anyText = ['in no entry', '0%_rare!'];
    const either = await scanAll({ lastSequence: 45_500, texts: [], anyText, untilMs: 300_000 });
    expect(either.flat()).toEqual(rare);
  });
});
