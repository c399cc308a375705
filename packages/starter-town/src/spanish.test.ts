import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Contraband from '@applejack/contraband';
import { Commands, Messages } from '@applejack/core';
import Duality from '@applejack/duality';
import Officials from '@applejack/officials';
import { readFolderFiles } from '@applejack/plugin-host';
import RicherEconomy from '@applejack/richer-economy';
import { MODULES } from '@applejack/server';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { firstPartyPlugins, starterTown } from './index.ts';

const town = await readFolderFiles(fileURLToPath(starterTown));
const plugins = [Contraband, Duality, Officials, RicherEconomy].map((plugin, index) => ({
  plugin,
  folder: firstPartyPlugins[index],
}));
const cataloguesOf = async (folder) =>
  (await readFolderFiles(fileURLToPath(folder))).catalogues
    .filter(({ locale }) => locale === 'es')
    .map(({ document }) => document.value);
const spanish = Object.assign(
  {},
  ...(await Promise.all([starterTown, ...firstPartyPlugins].map(cataloguesOf))).flat(),
);

const bootTown = (settings = {}) =>
  bootGame({
    settings,
    modules: MODULES,
    plugins,
    assets: town.assets,
    content: Object.fromEntries(town.content.map(({ file, value }) => [file, value])),
    locales: Object.fromEntries(
      town.catalogues.map(({ locale, document }) => [locale, document.value]),
    ),
  });

/** What needs no Spanish: the owner's own format, and the commands that help does not list. */
function unlisted(game) {
  const commands = game.service(Commands).list();
  return [
    'economy.currency',
    ...commands.flatMap(({ name, alias }) => (alias ? [] : `${name}.description`)),
  ];
}

test('Spanish has every message and every name of the starter town, and nothing else', async () => {
  const game = await bootTown();
  const known = game.service(Messages).list();
  const keys = known.map(({ key }) => key);
  const spared = unlisted(game);
  expect(keys.filter((key) => !(key in spanish) && !spared.includes(key))).toEqual([]);
  expect(Object.keys(spanish).filter((key) => !keys.includes(key))).toEqual([]);
  expect(game.logs.filter(({ level }) => level === 'warn')).toEqual([]);
  for (const { key, placeholders } of known.filter(({ key }) => key in spanish))
    for (const name of placeholders) expect(spanish[key], key).toContain(`{${name}`);
  await game.stop();
});

test.each(['en', 'es'])(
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
