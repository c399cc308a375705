import fc from 'fast-check';
import { BadInput } from '@applejack/core';
import { expect, test } from 'vitest';
import { folderWith } from '../folder.fixture.ts';
import { readFolderFiles } from './folder-files.ts';

const read = async (name, text) =>
  (await readFolderFiles(folderWith({ [`content/${name}`]: text }).folder)).content[0];
const CLEAN = 'items:\n  tea:\n    name: Thé\n    tags: [hot]\n';
const VALUE = { items: { tea: { name: 'Thé', tags: ['hot'] } } };

test.each([
  ['a byte order mark', 'a.yaml', `\ufeff${CLEAN}`],
  ['Windows line ends', 'a.YML', CLEAN.replaceAll('\n', '\r\n')],
  ['old Mac line ends', 'a.yaml', CLEAN.replaceAll('\n', '\r')],
  ['a document marker', 'a.yaml', `---\n${CLEAN.trim()}`],
  ['JSON indented with tabs', 'a.json', JSON.stringify(VALUE, null, '\t')],
  [
    'JSON with a trailing comma',
    'a.json',
    '{\n"items": {\n"tea": {"name": "Thé", "tags": ["hot"],},},}',
  ],
])('a file with %s reads as a clean one', async (_, name, text) => {
  const document = await read(name, text);
  expect(document.value).toEqual(VALUE);
  expect(document.lineOf(['items', 'tea', 'absent'])).toBe(
    text.includes('---') || name === 'a.json' ? 3 : 2,
  );
});

test.each(['map.tmx', 'tiles.tsx', 'door.TX'])('%s is handed on as its text', async (name) => {
  expect((await read(name, '\ufeff<map/>')).value).toBe('<map/>');
});

test('anchors and merges work', async () => {
  expect(
    (await read('a.yaml', 'a: &base { x: 1, y: 1 }\nb:\n  <<: *base\n  y: 2')).value.b,
  ).toEqual({ x: 1, y: 2 });
});

test.each([
  ['UTF-16', 'a.yaml', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), /a.yaml: is not UTF-8/],
  ['Latin-1', 'a.yaml', Buffer.from(CLEAN, 'latin1'), /a.yaml: is not UTF-8/],
  ['a repeated key', 'a.json', '{"a": 1,\n"a": 2}', /a.json:2: "a" is already given on line 1/],
  ['two documents', 'a.yaml', 'a: 1\n---\nb: 2', /a.yaml:2: A file holds one document/],
  ['an unknown tag', 'a.yaml', 'a: 1\nb: !important 2', /a.yaml:2: .*!important/],
  ['an alias inside itself', 'a.yaml', 'a: &a [*a]', /a.yaml: .*circular/],
  [
    'aliases that multiply',
    'a.yaml',
    Array.from({ length: 12 }, (_, n) => `a${n}: &a${n} [${n ? `*a${n - 1},`.repeat(9) : 1}]`).join(
      '\n',
    ),
    /a.yaml: Excessive alias/,
  ],
  ['too many bytes', 'a.yaml', '#'.repeat(5 * 2 ** 20), /a.yaml: is larger than the limit of 4 MB/],
  ['half a map', 'map.tmj', '{\n"type": "map",\n"width" 3', /map.tmj:3: is not valid JSON/],
])('a file with %s is refused by cause', async (_, name, text, cause) => {
  await expect(read(name, text)).rejects.toThrow(cause);
});

test('any text gives a document or a BadInput', async () => {
  const { folder, write } = folderWith({});
  const piece = fc.constantFrom(
    'a',
    ':',
    ' ',
    '\n',
    '- ',
    '[',
    ']',
    '{',
    '}',
    '&x ',
    '*x',
    '<<',
    '"',
    '? ',
    '!',
    '#',
    '\t',
    '__proto__',
    '.inf',
    '|',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 25 }), async (pieces) => {
      write({ 'content/a.yaml': pieces.join('') });
      const result = await readFolderFiles(folder).catch((error) => error);
      expect(result instanceof BadInput || result.content.length === 1).toBe(true);
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('a file that looks like content and is not read gets a warning, and clutter gets none', async () => {
  const clutter = ['tiles.png', '.DS_Store', '._a.yaml', 'a.yaml~', 'Thumbs.db'].map((name) => [
    `content/${name}`,
    '\0',
  ]);
  const { folder } = folderWith({
    ...Object.fromEntries(clutter),
    'content/a.yaml.txt': '',
    'locales/pt_BR.yaml': 'a: b',
  });
  expect(await readFolderFiles(folder, 'plugins/kit')).toMatchObject({
    content: [],
    catalogues: [{ locale: 'pt_BR' }],
    warnings: [{ file: 'plugins/kit/content/a.yaml.txt' }],
  });
});
