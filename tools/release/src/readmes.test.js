import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { extract } from 'tar';
import { expect, test } from 'vitest';
import { ROOT, publishedPackages, run, scratchFolder, tool } from './workspace.fixture.js';

const SCRIPT = join('tools', 'pack-readme.js');
const readmeIn = (...path) => readFileSync(join(...path, 'README.md'), 'utf8');

/** The workspace's manifests and READMEs, so that no test writes to the real ones. */
function copyOfWorkspace(rootManifest = {}) {
  const copy = scratchFolder();
  const files = publishedPackages().flatMap(({ folder }) =>
    ['package.json', 'README.md'].map((name) => relative(ROOT, join(folder, name))),
  );
  for (const file of [...files, SCRIPT]) cpSync(join(ROOT, file), join(copy, file));
  const manifest = { name: 'applejack', private: true, type: 'module', ...rootManifest };
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  return copy;
}

const prepack = (folder) => run(folder, process.execPath, join('..', '..', SCRIPT));

test("every package's README is packed with no relative link", { timeout: 120_000 }, async () => {
  for (const { folder, manifest } of publishedPackages(copyOfWorkspace())) {
    expect(manifest.scripts, manifest.name).toMatchObject({
      prepack: 'node ../../tools/pack-readme.js',
      postpack: 'node ../../tools/pack-readme.js --restore',
    });
    const relativeLinks = /(\]\(|^\[.*\]: |(href|src)=")(?!#|https:).*/gm;
    if (readmeIn(folder).match(relativeLinks)) await prepack(folder);
    expect(readmeIn(folder).match(relativeLinks), manifest.name).toBeNull();
  }
});

const WRITTEN = [
  '[`Npcs`](../world/README.md#npcs), [Travel](../../docs/travel.md#what-travels), [up](#top)',
  '![A town](../../docs/images/game.png) [Tiled](https://www.mapeditor.org/) `all[0](x)`',
].join('\n');

function samplePackage(rootManifest) {
  const folder = join(copyOfWorkspace(rootManifest), 'packages', 'sample');
  const { prepack, postpack } = publishedPackages()[0].manifest.scripts;
  const manifest = { name: 'sample', version: '1.0.0', files: [], scripts: { prepack, postpack } };
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'README.md'), WRITTEN);
  return folder;
}

test('a tarball links to npm and names other files, and the source is as it was, even after an interrupted pack', async () => {
  const [folder, packed] = [samplePackage(), scratchFolder()];
  await prepack(folder);
  await run(folder, tool('pnpm'), 'pack', '--pack-destination', packed);
  await extract({ file: join(packed, 'sample-1.0.0.tgz'), cwd: packed });

  expect(readmeIn(packed, 'package').split('\n')).toEqual([
    "[`Npcs`](https://www.npmjs.com/package/@applejack/world#npcs), Travel (`docs/travel.md` in Applejack's source), [up](#top)",
    "A town (`docs/images/game.png` in Applejack's source) [Tiled](https://www.mapeditor.org/) `all[0](x)`",
  ]);
  expect(readdirSync(join(packed, 'package')).sort()).toEqual(['README.md', 'package.json']);
  expect(readdirSync(folder)).not.toContain('.unpacked-readme');
  expect(readmeIn(folder)).toBe(WRITTEN);
});

test.each(['https://example.com/a/b', { url: 'git+https://example.com/a/b.git' }])(
  'with the repository %j, other files are links into it',
  async (repository) => {
    const folder = samplePackage({ repository });
    await prepack(folder);
    expect(readmeIn(folder)).toContain(
      '[Travel](https://example.com/a/b/blob/HEAD/docs/travel.md#what-travels)',
    );
    expect(readmeIn(folder)).toContain(
      '![A town](https://example.com/a/b/raw/HEAD/docs/images/game.png)',
    );
  },
);
