import {
  chmodSync,
  copyFileSync,
  existsSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  WorldMissing,
  copyWorld,
  openDatabase,
  readWorld,
  replaceWithEmptyWorld,
  sqliteSite,
  withCredentials,
} from '../src/index.ts';
import { entry, fingerprint, scratchFolder } from './database.fixture.ts';
import { opened } from './sites.fixture.ts';

/** The files of a world whose server was killed, with its commits in the log. */
async function crashed(count = 1) {
  const [live, folder] = [scratchFolder(), scratchFolder()];
  const { storage, close } = await opened(sqliteSite(join(live, 'world.sqlite')));
  const entries = Array.from({ length: count }, (_, index) => entry(index + 1, []));
  await storage.append({ entries, worldTimeMs: 0 });
  for (const name of readdirSync(live)) copyFileSync(join(live, name), join(folder, name));
  await close();
  const file = join(folder, 'world.sqlite');
  return { folder, file, site: sqliteSite(file) };
}

const remove = (file, ...suffixes) => suffixes.forEach((suffix) => rmSync(file + suffix));
const sequenceOf = async (file) => (await opened(sqliteSite(file))).contents.sequence;

test.each([
  ['is empty', (file) => writeFileSync(file, '')],
  ['has one byte', (file) => writeFileSync(file, '\n')],
  ['is missing', (file) => remove(file, '')],
  ['left only its log', (file) => remove(file, '', '-shm', '.lock')],
  ['left only its lock', (file) => remove(file, '', '-shm', '-wal')],
  ['lost the log that had all its tables', (file) => remove(file, '-shm', '-wal')],
  ...['.replaced-20300101T000000000Z', '.partial', '.migrated-1'].map((suffix) => [
    `left only a ${suffix}`,
    (file) => {
      renameSync(file, file + suffix);
      remove(file, '-shm', '-wal', '.lock');
    },
  ]),
])('a played world whose file %s is refused untouched, by readers too', async (_, damage) => {
  const { folder, file, site } = await crashed();
  damage(file);
  const before = fingerprint(folder);
  await expect(openDatabase(site)).rejects.toBeInstanceOf(WorldMissing);
  for (const use of [readWorld, withCredentials])
    await expect(use(site, async () => undefined)).rejects.toThrow(/There is no|is empty/);
  expect(fingerprint(folder)).toEqual(before);
});

test('an empty world can be put in the place of a lost one, whose log is kept', async () => {
  const { file, site } = await crashed();
  const log = readFileSync(`${file}-wal`);
  writeFileSync(file, '');
  const aside = await replaceWithEmptyWorld(site);
  expect([await sequenceOf(file), readFileSync(`${aside}-wal`).equals(log)]).toEqual([0, true]);
});

test.each([[['']], [['.creating', '.lock']], [['.creating', '.lock', '', '-journal']]])(
  'a new town with only the empty files %j starts, also after a start that failed',
  async (suffixes) => {
    const file = join(scratchFolder(), 'world.sqlite');
    for (const suffix of suffixes) writeFileSync(file + suffix, '');
    await (await openDatabase(sqliteSite(file))).abandon();
    expect([await sequenceOf(file), existsSync(`${file}.creating`)]).toEqual([0, false]);
  },
);

test.each([0, 1, 2, 3])(
  'a restore that was killed after moving %i old files is finished by the next start',
  async (count) => {
    const [{ file, site }, backup] = [await crashed(1), await crashed(2)];
    await copyWorld(backup.site, sqliteSite(`${file}.incoming-1`));
    for (const suffix of ['', '-wal', '-shm'].slice(0, count))
      renameSync(file + suffix, `${file}.replaced-1${suffix}`);
    await expect(readWorld(site, async () => undefined)).rejects.toThrow(/has not finished/);
    expect([await sequenceOf(file), await sequenceOf(`${file}.replaced-1`)]).toEqual([2, 1]);
  },
);

test.skipIf(process.platform === 'win32')(
  'only their owner can read the files, from their making or from the next start',
  async () => {
    const modesIn = (folder) =>
      readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
    const { folder, file, site } = await crashed();
    expect(modesIn(folder)).toEqual([0o600, 0o600, 0o600, 0o600]);

    writeFileSync(`${file}.replaced-1`, '');
    for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o644);
    await opened(site);
    expect(modesIn(folder)).toEqual([0o600, 0o600, 0o600, 0o600, 0o600]);

    const out = scratchFolder();
    const modes = [];
    await copyWorld(site, sqliteSite(join(out, 'copy.sqlite')), {
      progress: () => modes.push(...modesIn(out)),
    });
    expect(modes.length).toBeGreaterThan(1);
    expect(new Set([...modes, ...modesIn(out)])).toEqual(new Set([0o600]));
  },
);
