import { mkdir, mkdtemp, rm, symlink, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { checkTown } from './check.ts';
import { startTown } from './start.ts';

const GALLERY = `
import { z } from 'zod';
import { CoreServices, Plugin, asset, defineContentKind, defineView } from '@applejack/core';
const Art = defineContentKind({ name: 'gallery', schema: z.object({ icon: asset('picture') }) });
const Sheet = defineContentKind({
  name: 'gallery.sheets',
  schema: z.object({ icon: z.string() }),
  reader: {
    claims: ({ file }) => file.endsWith('sheet.json'),
    read: ({ file }, _, { urlOf }) => ({ sheet: { icon: urlOf(file.replace('.json', '.png')) } }),
  },
});
const Shown = defineView({ name: 'gallery.shown', actor: 'any', input: z.object({}), output: z.record(z.string(), z.string()) });
export class Gallery extends Plugin {
  manifest = { id: 'gallery', displayName: 'Gallery', version: '1.0.0', author: 'Ann', requiresFrameworkVersion: '*' };
  initialize(services) {
    const { assets, content, views } = services.resolve(CoreServices);
    const sets = [content.provide(Art), content.provide(Sheet)];
    views.provide(Shown, () => ({
      ...Object.fromEntries(sets.flatMap((set) => set.all()).map(({ id, icon }) => [id, icon])),
      code: assets.url('pear.svg'),
    }));
  }
}`;

async function townWith(files: Record<string, string>) {
  const folder = await mkdtemp(join(tmpdir(), 'applejack-assets-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const write = async (name: string, text: string) => {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  };
  const all = {
    'applejack.yaml': '',
    'plugins/gallery/index.js': GALLERY,
    'plugins/gallery/content/art.yaml': 'gallery: { pear: { icon: pear.svg } }',
    'plugins/gallery/public/pear.svg': 'green',
    ...files,
  };
  for (const [name, text] of Object.entries(all)) await write(name, text);
  return { folder, write };
}

test("views give a file's URL, the town's file wins, and a save changes the URL", async () => {
  const { folder, write } = await townWith({
    'content/maps/sheet.json': '{}',
    'content/maps/sheet.png': 'tiles',
  });
  const environment = { APPLEJACK_ADMIN_TOKEN: 'a'.repeat(40) };
  const town = await startTown({ folder, port: 0, environment, log: () => undefined });
  onTestFinished(() => town.stop());
  const get = (url = '') => fetch(new URL(url, town.url));
  const shown = async () => {
    const answer = await town.kernel.readView({ kind: 'system', id: 'host' }, 'gallery.shown', {});
    return z.object({ value: z.record(z.string(), z.string()) }).parse(answer).value;
  };
  const becomes = (text: string) =>
    vi.waitFor(
      async () => expect(await (await get((await shown()).pear)).text()).toBe(text),
      10_000,
    );

  const first = await shown();
  expect(first.pear).toMatch(/^files\/pear-\w{20}\.svg$/);
  expect(first.code).toBe(first.pear);
  expect(await (await get(first.sheet)).text()).toBe('tiles');
  const { headers } = await get(first.pear);
  expect(headers.get('content-type')).toBe('image/svg+xml');
  expect(headers.get('cache-control')).toContain('immutable');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';.* sandbox$/);
  for (const name of ['pear.svg', '..%2Fapplejack.yaml'])
    expect((await get(`files/${name}`)).status).toBe(404);

  await write('plugins/gallery/public/pear.svg', 'ripe');
  await becomes('ripe');
  expect((await get(first.pear)).status).toBe(404);
  await write('public/pear.svg', 'golden');
  await becomes('golden');
  expect((await shown()).code).toBe((await shown()).pear);
  await rm(join(folder, 'public/pear.svg'));
  await becomes('ripe');
}, 30_000);

test('check names each file that is missing or not served', async () => {
  const icons = ['Plum.svg', 'public/plum.svg', 'bell.ogg', '.hidden.svg', 'link.svg', '../a.svg'];
  const { folder } = await townWith({
    'content/art.yaml': `gallery:\n${icons.map((icon, n) => `  a${n}: { icon: ${icon} }\n`).join('')}`,
    'a.svg': '',
    'public/plum.svg': '',
    'public/bell.ogg': '',
    'public/.hidden.svg': '',
    'public/page.html': '',
    'public/huge.png': '',
  });
  await symlink(join(folder, 'a.svg'), join(folder, 'public/link.svg'));
  await truncate(join(folder, 'public/huge.png'), 2 ** 24 + 1);

  const { problems, warnings } = await checkTown(folder);
  expect(problems).toEqual(
    [
      'art.yaml:2: gallery.a0.icon: there is no picture "Plum.svg" in public/. Did you mean "plum.svg"?',
      '"public/plum.svg" in public/. Did you mean "plum.svg"?',
      '"bell.ogg" is a sound, and a picture belongs here',
      'no picture ".hidden.svg"',
      'no picture "link.svg"',
      'no picture "../a.svg"',
    ].map((text) => expect.stringContaining(text)),
  );
  expect(warnings).toEqual(
    [
      'huge.png: is not served. It is larger than 16 MB',
      'link.svg: is not served. Links are not followed',
      'page.html: is not served. Only these are: .svg',
    ].map((text) => expect.stringContaining(text)),
  );
});

test.each(['logo', 'backdrop'])('check names a %s that is missing', async (setting) => {
  const { folder } = await townWith({
    'applejack.yaml': `server:\n  ${setting}: crest.png`,
    'public/crest.svg': '',
  });
  expect((await checkTown(folder)).problems).toEqual([
    `applejack.yaml:2: server.${setting}: there is no picture "crest.png" in public/. Did you mean "crest.svg"?`,
  ]);
});
