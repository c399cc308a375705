import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  ROOT,
  publishedPackages,
  readJson,
  run,
  scratchFolder,
  tool,
} from './workspace.fixture.js';

const versionsIn = (root) => [
  ...new Set(publishedPackages(root).map(({ manifest }) => manifest.version)),
];

test('a minor changeset for one package takes every package to the next minor version', async () => {
  const copy = scratchFolder();
  const manifests = globSync('{packages,plugins,tools}/*/package.json', { cwd: ROOT });
  for (const file of [
    ...manifests,
    'package.json',
    'pnpm-workspace.yaml',
    '.changeset/config.json',
  ])
    cpSync(join(ROOT, file), join(copy, file));
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  writeFileSync(
    join(copy, '.changeset', 'trial.md'),
    "---\n'@applejack/economy': minor\n---\n\nAdd loans.\n",
  );

  const [before, ...others] = versionsIn(ROOT);
  expect(others).toEqual([]);
  await run(copy, tool('changeset'), 'version');
  const [major, minor] = before.split('.').map(Number);
  expect(versionsIn(copy)).toEqual([`${major}.${minor + 1}.0`]);
});

test("the root's tools have the versions that the catalog gives other packages", () => {
  const { catalog } = parse(readFileSync(join(ROOT, 'pnpm-workspace.yaml'), 'utf8'));
  const { devDependencies } = readJson(ROOT, 'package.json');
  const shared = Object.keys(devDependencies).filter((name) => name in catalog);
  expect(shared.map((name) => [name, devDependencies[name]])).toEqual(
    shared.map((name) => [name, catalog[name]]),
  );
});

test("the root and each bundled plugin's manifest have the packages' version", () => {
  const [version] = versionsIn(ROOT);
  expect(readJson(ROOT, 'package.json').version).toBe(version);
  // `check` tells an owner that a copy of a plugin is old by this version.
  const entries = globSync('plugins/*/src/index.ts', { cwd: ROOT });
  const versionOf = (file) => / version: '(.*)'/.exec(readFileSync(join(ROOT, file), 'utf8'))[1];
  expect(entries).not.toEqual([]);
  expect(entries.filter((file) => versionOf(file) !== version)).toEqual([]);
});
