import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Commands, Messages } from '@applejack/core';
import { readFolderFiles } from '@applejack/plugin-host';
import { MODULES, builtInLanguages } from '@applejack/server';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { starterTown } from './index.ts';
import { BUNDLED_PLUGINS as plugins } from './plugins.fixture.ts';

const town = await readFolderFiles(fileURLToPath(starterTown));

const bootTown = (settings = {}, locales = {}) =>
  bootGame({
    settings,
    locales,
    modules: MODULES,
    plugins,
    assets: town.assets,
    content: Object.fromEntries(town.content.map(({ file, value }) => [file, value])),
    builtInLanguages,
  });

const TRANSLATED = builtInLanguages.tags.filter((tag) => tag !== 'en');

function foundIn(path, files, pattern) {
  const folder = fileURLToPath(new URL(path, import.meta.url));
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => files.test(name))
    .flatMap((name) => [...readFileSync(join(folder, name), 'utf8').matchAll(pattern)])
    .map((found) => found[2]);
}

/** The sentences of the page and of the Luanti game, each under a key made of its first words. */
function browserWords() {
  const sentences = [
    ...foundIn('../../web/src', /(?<!\.test)\.tsx?$/, /(?<![.\w])t\(\s*(['"])(.+?)\1/g),
    ...foundIn('../../luanti/game', /\.lua$/, /\bt\((")(.+?)\1/g),
  ];
  const words = {};
  for (const sentence of [...new Set(sentences)].sort()) {
    const key = `web.${sentence
      .toLowerCase()
      .match(/[a-z\d]+/g)
      .slice(0, 6)
      .join('-')}`;
    let free = key;
    for (let count = 2; free in words; count++) free = `${key}-${count}`;
    words[free] = sentence;
  }
  return words;
}

test('en.yaml has every message, every name of the starter town and every word of the page', async () => {
  const game = await bootTown();
  // Help does not list a command without an alias, and the currency's format is the owner's.
  const spared = [
    'economy.currency',
    ...game
      .service(Commands)
      .list()
      .flatMap(({ name, alias }) => (alias ? [] : `${name}.description`)),
  ];
  const known = game
    .service(Messages)
    .list()
    .filter(({ key }) => !spared.includes(key) && !key.startsWith('web.'));
  const english = {
    ...Object.fromEntries(known.map(({ key, source }) => [key, source])),
    ...browserWords(),
  };
  expect(Object.values(english)).toContain('Log in');
  const text = stringify(english, { lineWidth: 0, sortMapEntries: true, singleQuote: true });
  await expect(
    `# The English that the other files translate. \`npm run api\` writes it.\n\n${text}`,
  ).toMatchFileSnapshot('../../server/locales/en.yaml');
  await game.stop();
});

test.each(TRANSLATED)(
  '%s has all of en.yaml, with its placeholders, and nothing else',
  async (tag) => {
    const translations = builtInLanguages.read(tag);
    expect(Object.keys(translations)).toEqual(Object.keys(builtInLanguages.read('en')));
    // As a town's own file, it is checked for wrong placeholders, lost money signs and apostrophes.
    const game = await bootTown({}, { [tag]: translations });
    expect(game.logs.filter(({ level }) => level === 'warn')).toEqual([]);
    for (const { key, placeholders } of game.service(Messages).list())
      for (const name of key in translations ? placeholders : [])
        expect(translations[key], key).toContain(`{${name}`);
    await game.stop();
  },
);

test("a built-in translation gives way to the town's, and is not used for other English", async () => {
  const game = await bootTown(
    {},
    { es: { 'web.log-in': 'Adelante', 'web.sign-up': 'Hola {nadie}' } },
  );
  const messages = game.service(Messages);
  const names = ['Apple', 'Crab apple'].map((source) =>
    messages.format({ key: 'items.apple.name', source }, 'es'),
  );
  expect(names).toEqual(['Manzana', 'Crab apple']);
  expect(messages.clientWords('es-MX')).toMatchObject({
    language: 'es',
    isModelTranslated: true,
    words: { 'Log in': 'Adelante', 'Sign up': builtInLanguages.read('es')['web.sign-up'] },
  });
  expect(messages.clientWords('sv')).toMatchObject({ language: 'en', words: {} });
  await game.stop();
});

test.each(builtInLanguages.tags)(
  'no message or name shows dollars in a town of crowns, in %s',
  async (locale) => {
    const game = await bootTown({ economy: { currency: { format: '{amount} crowns' } } });
    const messages = game.service(Messages);
    const shown = messages.list().map(({ key, source, placeholders }) => {
      const values = Object.fromEntries(placeholders.map((name) => [name, 7]));
      return [
        key,
        messages.format({ key, source, ...(placeholders.length ? { values } : {}) }, locale),
      ];
    });
    expect(shown.filter(([, text]) => text.includes('7 crowns')).length).toBeGreaterThan(20);
    // Economy gives this one only in a town of whole dollars.
    expect(shown.filter(([, text]) => /\$|dollar|dólar/i.test(text)).map(([key]) => key)).toEqual([
      'economy.invalid-amount',
    ]);
    await game.stop();
  },
);

test('no source or content writes an amount with a $ of its own', () => {
  const repository = fileURLToPath(new URL('../../..', import.meta.url));
  const files = ['packages', 'plugins']
    .flatMap((group) =>
      readdirSync(join(repository, group)).map((name) => join(repository, group, name)),
    )
    .flatMap((folder) =>
      ['src', 'content', 'locales', 'town', 'template'].map((name) => join(folder, name)),
    )
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
    )
    .filter(
      (file) =>
        /\.(tsx?|yaml|template)$/.test(file) &&
        !/\.(test|fixture)\.|settings-file|storage|values.(phrases|template)/.test(file),
    );
  expect(files.length).toBeGreaterThan(500);
  const literal = /^(?!\s*(\/\/|\/?\*|#)|.*\.replace).*(\$\$\{|\$\d)/;
  const found = files.flatMap((file) =>
    readFileSync(file, 'utf8')
      .split('\n')
      .filter((line) => literal.test(line) || (file.endsWith('.tsx') && /^[^`]*\$\{/.test(line))),
  );
  expect(found).toEqual([]);
});

test("a Spanish reader gets the modules' and the plugins' refusals in Spanish", async () => {
  const game = await bootTown();
  const { actor } = await game.join('Ada');
  const ada = game.as({ ...actor, locale: 'es-MX' });
  expect(await ada.attempt('vehicles.buy', { model: 'hatchback' })).toMatchObject({
    message: 'Para eso tienes que estar en: Concesionario.',
  });
  expect(await ada.attempt('officials.start-lockdown')).toMatchObject({
    message: 'Solo el alcalde puede hacer eso.',
  });
  await game.stop();
});
