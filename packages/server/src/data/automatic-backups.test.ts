import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AutomaticBackups } from './automatic-backups.ts';
import { backupFile, readKeeping } from './sites.ts';
import { newTown, serve } from './town.fixture.ts';
import { verifyTown } from './verify.ts';

// Each wait between two looks at the folder lasts until the test ends it.
const waits = vi.hoisted(() => []);
vi.mock('node:timers/promises', async (original) => {
  const real = await original();
  const setTimeout = (ms, value, { signal } = {}) =>
    ms === 10_000
      ? new Promise((resolve) => {
          waits.push(resolve);
          signal.addEventListener('abort', resolve);
        })
      : real.setTimeout(ms, value, { signal });
  return { ...real, setTimeout };
});

const DAY_MS = 86_400_000;
const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 10 });

async function townWith(backups) {
  const folder = newTown({ storage: { backupsKept: 2 } });
  await (await serve(folder)).stop();
  const keeping = await readKeeping(folder, {});
  mkdirSync(join(folder, 'data', 'backups'));
  const names = backups.map(([label, daysAgo, suffix = '']) => {
    const file = backupFile(keeping, label, Date.now() - daysAgo * DAY_MS) + suffix;
    writeFileSync(file, '');
    return basename(file);
  });
  const lines = [];
  const automatic = new AutomaticBackups(keeping, ({ message }) => lines.push(message));
  onTestFinished(() => automatic.stop());
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  waits.length = 0;
  return {
    folder,
    names,
    lines,
    automatic,
    list: () => readdirSync(join(folder, 'data', 'backups')).sort(),
    async look() {
      vi.advanceTimersByTime(10_000);
      await new Promise((resolve) => {
        waits.pop()();
        const timer = setInterval(() => waits.length && resolve(clearInterval(timer)), 5);
      });
    },
  };
}

test("one is taken when the last is a day old, and only the server's own are pruned", async () => {
  const { folder, names, automatic, list, look } = await townWith([
    ['world-automatic', 1.1],
    ['world-automatic', -365],
    ['other-automatic', 90],
    ['backup', 90],
    ['rewound', 90],
    ['before-migration', 5],
    ['before-migration', 6],
    ['before-migration', 7],
    ['world-automatic', 2],
    ['world-automatic', 0.5, '.unverified.partial'],
  ]);
  automatic.start();
  await look();
  const { last } = await automatic.status();
  const expected = [...names.slice(0, 7), last.name].sort();
  expect(list()).toEqual(expected);
  const file = join(folder, 'data', 'backups', last.name);
  expect((await verifyTown(folder, { file })).problems).toEqual([]);
  await look();
  expect(list()).toEqual(expected);
});

test('neither a start nor a clock that is briefly a year ahead takes or prunes one', async () => {
  const { names, automatic, list, look } = await townWith([
    ['world-automatic', 1.5],
    ['world-automatic', 0.5],
  ]);
  const jump = (days) => vi.setSystemTime(Date.now() + days * DAY_MS);
  jump(365);
  automatic.start();
  for (const days of [-365, 0, 365, -365, 0]) {
    jump(days);
    await look();
  }
  expect(list()).toEqual(names);
});

test('a failure is logged and shown, prunes nothing, and is tried again', async () => {
  const { folder, names, lines, automatic, list, look } = await townWith([
    ['world-automatic', 4],
    ['world-automatic', 3],
  ]);
  const file = join(folder, 'data', 'world.sqlite');
  writeFileSync(`${file}.incoming-1`, '');
  automatic.start();
  await look();
  await look();
  expect([lines, list()]).toEqual([[expect.stringMatching(/failed.* again in 60 s/)], names]);
  expect((await automatic.status()).failure.message).toMatch(/has not finished/);

  rmSync(`${file}.incoming-1`);
  for (let count = 0; count < 5; count++) await look();
  expect(await automatic.status()).toMatchObject({ failure: null, last: { atMs: Date.now() } });
});

test('a served town backs itself up, and a stop leaves no unfinished copy', async () => {
  const folder = newTown({ storage: { backupHours: 0.000_01 } });
  const town = await serve(folder);
  await eventually(async () =>
    expect(await town.post('queries/server.backups')).toMatchObject({
      isRunning: true,
      last: { bytes: expect.toSatisfy((bytes) => bytes > 0) },
    }),
  );
  await town.stop();
  for (const name of readdirSync(join(folder, 'data', 'backups')))
    expect(name).toMatch(/world-automatic\.sqlite$/);
  expect(town.lines.filter((line) => line.startsWith('error'))).toEqual([]);
});
