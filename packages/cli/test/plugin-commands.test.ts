/** @module-tag long */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { create } from 'tar';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  applejack,
  eventually,
  fingerprint,
  newTown,
  pluginSource,
  saying,
  scratchFolder,
  serve,
  write,
} from './town.fixture.ts';

function tarball(manifest, source) {
  const folder = scratchFolder();
  write(folder, {
    'package/package.json': JSON.stringify({
      version: '1.0.0',
      type: 'module',
      exports: './main.js',
      ...manifest,
    }),
    'package/main.js': source,
  });
  const file = join(folder, 'package.tgz');
  create({ file, cwd: folder, gzip: true, sync: true }, ['package']);
  return file;
}

/** An npm registry on loopback that has these tarballs, by package name. */
async function useRegistry(files) {
  const server = createServer(({ url, headers }, response) => {
    const [, name, isFile] = /^\/(.*?)(\.tgz)?$/.exec(decodeURIComponent(url));
    if (!files[name]) return response.writeHead(404).end('{}');
    const version = {
      name,
      version: '1.0.0',
      dist: { tarball: `http://${headers.host}/${name}.tgz` },
    };
    return response.end(
      isFile
        ? readFileSync(files[name])
        : JSON.stringify({
            name,
            'dist-tags': { latest: '1.0.0' },
            versions: { '1.0.0': version },
          }),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  vi.stubEnv('npm_config_registry', `http://127.0.0.1:${server.address().port}/`);
  vi.stubEnv('npm_config_cache', scratchFolder());
  vi.stubEnv('npm_config_noproxy', '127.0.0.1');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
  });
}

test(
  'plugins are added from a folder, a tarball and npm, upgraded and removed, while the server runs',
  { timeout: 180_000 },
  async () => {
    const town = await newTown();
    const server = await serve(town);
    const succeeds = async (...parameters) => {
      const { status, output } = await applejack('plugin', ...parameters, town);
      expect(status, output).toBe(0);
      return output;
    };
    const says = (id, value) =>
      eventually(async () => expect(await server.admin.run(`${id}.say`)).toBe(value));

    const parent = scratchFolder();
    expect((await applejack('plugin', 'new', 'wishing-well', parent)).status).toBe(0);
    await succeeds('add', join(parent, 'wishing-well'));
    const { client } = await server.join('Ann');
    expect(await eventually(() => client.run('wishing-well.wish'))).toEqual({ count: 1 });

    for (const number of [1, 2]) {
      await succeeds(
        'add',
        tarball({ name: 'applejack-echo' }, pluginSource('echo', saying('echo', number))),
      );
      await says('echo', number);
    }

    await useRegistry({
      word: tarball({ name: 'word' }, "export default 'from npm';"),
      '@town/crier': tarball(
        {
          name: '@town/crier',
          dependencies: { word: '^1.0.0', '@applejack/core': '^1.0.0' },
          scripts: { install: 'exit 1' },
        },
        pluginSource('crier', saying('crier', 'word'), { top: "import word from 'word';" }),
      ),
    });
    await succeeds('add', '@town/crier');
    await says('crier', 'from npm');
    expect(await succeeds('list')).toMatch(/^echo +1.0.0 +plugins\/applejack-echo$.*^crier /ms);

    await succeeds('remove', 'echo');
    await eventually(async () => expect(await server.statuses()).not.toHaveProperty('echo'));
    expect(server.output()).not.toContain('ERROR');

    const before = fingerprint(join(town, 'plugins'));
    write(parent, { 'broken.tgz': 'not a tarball' });
    for (const [parameters, cause] of [
      [['add', 'no-such-package'], /npm pack failed.*404/s],
      [['add', join(parent, 'absent')], /There is no /],
      [['add', join(parent, 'broken.tgz')], /cannot be unpacked/],
      [['add', tarball({ name: '../escape' }, '')], /cannot name a plugin/],
      [['add', tarball({ name: '@other/crier' }, '')], /plugins\/crier exists/],
      [['remove', '../content'], /No plugin/],
    ]) {
      expect(await applejack('plugin', ...parameters, town)).toEqual({
        status: 1,
        output: expect.stringMatching(cause),
      });
    }
    expect(fingerprint(join(town, 'plugins'))).toEqual(before);
  },
);

test(
  'a new plugin compiles and passes its test outside the repository, against the packed packages',
  { timeout: 600_000 },
  async () => {
    const folder = scratchFolder();
    const root = new URL('../../..', import.meta.url);
    const npm = (cwd, ...parameters) =>
      execFileSync('npm', parameters, {
        cwd,
        encoding: 'utf8',
        stdio: 'pipe',
        shell: process.platform === 'win32',
      });
    const filters = ['economy', 'testing'].flatMap((name) => [
      '--filter-prod',
      `@applejack/${name}...`,
    ]);
    npm(
      root,
      'exec',
      '--no',
      '--',
      'pnpm',
      ...filters,
      'pack',
      '--pack-destination',
      join(folder, 'packed'),
    );
    const tarballs = readdirSync(join(folder, 'packed')).map((name) =>
      join(folder, 'packed', name),
    );

    await applejack('plugin', 'new', 'wishing-well', folder);
    const plugin = join(folder, 'wishing-well');
    npm(
      plugin,
      'install',
      '--save-dev',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      ...tarballs,
    );
    expect(npm(plugin, 'test', '--', '--no-color')).toMatch(/Tests +2 passed/);
  },
);
