import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@applejack/client';
import spawn from 'cross-spawn';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  ROOT,
  publishedPackages,
  readJson,
  run,
  scratchFolder,
  tool,
} from '../src/workspace.fixture.js';

const README_PLUGIN = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1];

async function install(...specifiers) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', ...specifiers);
  return folder;
}

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 200 });

/** Makes a town with the installed command and serves it. Gives a function for all that it has printed. */
async function serve(folder, { command = 'start', town, template = 'starter', flags = [] }) {
  const applejack = join(folder, 'node_modules', '.bin', 'applejack');
  await run(folder, applejack, 'init', town, '--template', template);
  const server = spawn(applejack, [command, town, '--port', '0', ...flags], { cwd: folder });
  const closed = once(server, 'close');
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  return () => output;
}

/** Node stands in for Luanti's server, since only the game's files are in question. */
async function expectTheLuantiGame(folder) {
  const output = await serve(folder, {
    command: 'luanti',
    town: 'in-3d',
    flags: ['--luanti-server', process.execPath],
  });
  await eventually(() => expect(output()).toContain('Luanti: '));
  const mod = join(folder, 'in-3d', 'data', 'luanti', 'world', 'game', 'mods', 'applejack');
  for (const file of ['init.lua', 'textures/applejack_grass.png'])
    expect(existsSync(join(mod, file)), file).toBe(true);
}

/** Serves a new town, loads its page, and enters it. */
async function enter(folder, options) {
  const output = await serve(folder, options);
  await eventually(() => expect(output()).toMatch(/ at http\S+\n/));
  const url = / at (http\S+)\n/.exec(output())[1];

  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="(.*?)"/.exec(page)[1], url));
  expect(script.headers.get('content-type')).toContain('javascript');

  const player = new Client({ url });
  await player.signUp({ name: 'ann', password: 'long enough' });
  await player.run('characters.select', await player.run('characters.create', { name: 'Ann' }));
  return { output, url, player };
}

async function expectTheHamlet(folder) {
  const { output, url, player } = await enter(folder, { town: 'hamlet', template: 'hamlet' });
  const { art } = await player.read('world.map-art');
  const picture = await fetch(new URL(art.images[0].url, url));
  expect(picture.headers.get('content-type')).toBe('image/png');
  expect(output()).not.toContain('ERROR');
}

/** Plays in a town of each template, and drops the README's plugin into the first. */
async function expectToServe(folder) {
  const { output, player } = await enter(folder, { town: 'town' });
  writeFileSync(join(folder, 'town', 'plugins', 'welcome.ts'), README_PLUGIN);
  await eventually(() => player.run('welcome.donate'));
  expect(await player.read('economy.wallet')).toMatchObject({ cash: 1995 });
  expect(output()).not.toContain('ERROR');
  await expectTheHamlet(folder);
  await expectTheLuantiGame(folder);
}

test('the packed packages are well formed, and serve the game', async () => {
  const packed = scratchFolder();
  const filters = publishedPackages().map(({ manifest }) => `--filter=${manifest.name}`);
  await run(ROOT, tool('pnpm'), ...filters, 'pack', '--pack-destination', packed);
  const tarballs = readdirSync(packed).map((name) => join(packed, name));
  expect(tarballs).toHaveLength(filters.length);

  for (const file of tarballs) {
    const tarball = new Uint8Array(readFileSync(file)).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' });
    expect.soft(messages.map((message) => `${file}: ${formatMessage(message, pkg)}`)).toEqual([]);
  }

  const folder = await install(...tarballs);
  for (const { manifest } of publishedPackages()) {
    const installed = join(folder, 'node_modules', manifest.name);
    const { exports, license } = readJson(installed, 'package.json');
    const files = ['README.md', 'LICENSE', ...Object.values(exports).map(({ types }) => types)];
    expect.soft(license, manifest.name).toBe('MIT');
    expect
      .soft(files.map((file) => join(installed, file)).filter((file) => !existsSync(file)))
      .toEqual([]);
  }
  await expectToServe(folder);
});

test("the repository's git URL installs a command that serves the game", async () => {
  const commit = (await run(ROOT, 'git', 'rev-parse', 'HEAD')).trim();
  await expectToServe(await install(`git+${pathToFileURL(join(ROOT, '.')).href}#${commit}`));
});
