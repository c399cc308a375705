import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { create } from 'tar';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addPlugin } from '../src/plugin/add.ts';
import { applejack, pluginSource, scratchFolder, write } from './town.fixture.ts';

function folderWith(files) {
  const folder = scratchFolder();
  write(folder, files);
  return folder;
}

const emptyTown = () => folderWith({ 'applejack.yaml': '' });

function tarball(files) {
  const [cwd, file] = [folderWith(files), join(scratchFolder(), 'echo.tgz')];
  create({ file, cwd, gzip: true, sync: true }, readdirSync(cwd));
  return file;
}

function repository(manifest, files) {
  const cwd = folderWith({
    'package.json': JSON.stringify({ version: '1.0.0', ...manifest }),
    ...files,
  });
  for (const name of Object.keys(files)) chmodSync(join(cwd, name), 0o755);
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  for (const parameters of [['init'], ['add', '.'], [...author, 'commit', '-m', 'First']])
    execFileSync('git', parameters, { cwd, stdio: 'pipe' });
  return `git+${pathToFileURL(cwd)}`;
}

test.each([
  ['a top folder', { 'top/index.ts': pluginSource('echo'), '._top': '' }],
  ['no top folder', { 'index.ts': pluginSource('echo'), 'content/a.yaml': '' }],
  [
    'a plugin that needs one that is not installed yet',
    { 'index.ts': pluginSource('echo', '', { top: "import 'bank/contract';" }) },
  ],
])('a tarball with %s is installed', async (_what, files) => {
  const town = emptyTown();
  await addPlugin(tarball(files), town);
  expect(readdirSync(join(town, 'plugins/echo'))).toContain('index.ts');
});

test.each([
  ['an empty folder', () => folderWith({}), /no entry/],
  ['an empty file', () => join(folderWith({ 'a.ts': '' }), 'a.ts'), /no class/],
  ['a test', () => join(folderWith({ 'a.test.ts': pluginSource('a') }), 'a.test.ts'), /passes/],
  ['a tarball of notes', () => tarball({ 'README.md': 'Hello' }), /no entry/],
  ['a library', () => tarball({ 'package/index.js': 'exports.pad = 1;' }), /no class/],
  ['a library with a gap', () => tarball({ 'index.js': "require('absent');" }), /absent/],
  ['prose', () => tarball({ 'index.js': 'Not found' }), /index.js:1/],
])('%s is refused', async (_what, source, cause) => {
  const town = emptyTown();
  await expect(addPlugin(source(), town)).rejects.toThrow(cause);
  expect(readdirSync(join(town, 'plugins'))).toEqual([]);
});

test.skipIf(process.platform === 'win32').each(['10', '11'])(
  'npm %s runs no script of a git package, nor of its git dependencies',
  { tags: 'long', timeout: 180_000 },
  async (version) => {
    const tools = folderWith({ 'package.json': '{}' });
    execFileSync('npm', ['install', '--prefer-offline', '--no-audit', `npm@${version}`], {
      cwd: tools,
    });
    vi.stubEnv('PATH', join(tools, 'node_modules/.bin') + delimiter + process.env.PATH);
    onTestFinished(() => vi.unstubAllEnvs());

    const marks = scratchFolder();
    const scriptsOf = (name) =>
      Object.fromEntries(
        ['preinstall', 'install', 'postinstall', 'prepare', 'prepack', 'postpack'].map((event) => [
          event,
          `touch "${marks}/${name}-${event}"`,
        ]),
      );
    const word = repository(
      { name: 'word', scripts: scriptsOf('word') },
      { 'index.js': 'module.exports = 1;' },
    );
    const program = join(folderWith({ git: `#!/bin/sh\ntouch "${marks}/git"\n` }), 'git');
    chmodSync(program, 0o755);
    const crier = repository(
      { name: 'crier', scripts: scriptsOf('crier'), dependencies: { word } },
      {
        'index.js': pluginSource('crier', '', { top: "import 'word';" }),
        '.npmrc': `ignore-scripts=false\nscript-shell=/bin/sh\ngit=${program}\n`,
      },
    );

    const town = emptyTown();
    expect(await applejack('plugin', 'add', crier, town)).toMatchObject({ status: 0 });
    expect(existsSync(join(town, 'plugins/crier/node_modules/word/index.js'))).toBe(true);
    expect(readdirSync(marks)).toEqual([]);
  },
);
