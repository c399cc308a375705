import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ShopKind } from '@applejack/commerce';
import Contraband from '@applejack/contraband';
import { Commands, Content } from '@applejack/core';
import { RecipeKind } from '@applejack/crafting';
import Duality from '@applejack/duality';
import { ItemKind } from '@applejack/items';
import { JobGroupKind, JobKind } from '@applejack/jobs';
import Officials from '@applejack/officials';
import { readFolderFiles } from '@applejack/plugin-host';
import RicherEconomy from '@applejack/richer-economy';
import { MODULES } from '@applejack/server';
import { bootGame } from '@applejack/testing';
import { VehicleKind } from '@applejack/vehicles';
import { MapView } from '@applejack/world';
import { expect, test } from 'vitest';
import { firstPartyPlugins, starterTown } from './index.ts';

const repository = fileURLToPath(new URL('../../..', import.meta.url));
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

const STRING = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`[^`]*`/.source;
const STRINGS = `(?:${STRING})(?:\\s*\\+\\s*(?:${STRING}))*`;
const DEFINITION = new RegExp(
  `\\b(?:defineMessage(?:<[^(]*>)?|phrase)\\(\\s*'([\\w.-]+)',\\s*(${STRINGS})`,
  'g',
);

/** The key and the English of each message that is written out in a module, a plugin or the host. */
function written() {
  const sources = ['packages', 'plugins']
    .flatMap((group) =>
      readdirSync(join(repository, group)).map((name) => join(repository, group, name, 'src')),
    )
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((name) => /(?<!\.test|\.test-d|\.fixture)\.ts$/.test(name))
        .map((name) => readFileSync(join(folder, name), 'utf8')),
    );
  return sources.flatMap((source) => {
    const constant = (_, name) => new RegExp(`const ${name} =\\s*(${STRINGS})`).exec(source)[1];
    return [...source.matchAll(DEFINITION)].map(([, key, english]) => [
      key,
      english.replace(/\$\{([A-Z_]+)\}/g, constant),
    ]);
  });
}

/** A branch such as `other {search}` is text, and not a placeholder. */
const PLACEHOLDER = /(?<!(?:(?:select|plural), [\w=]+|\} (?:one|other|=\d+)) )\{(\w+)[,}]/g;
const placeholders = (message) =>
  new Set([...message.matchAll(PLACEHOLDER)].map(([, name]) => name));

const bootTown = () =>
  bootGame({
    modules: MODULES,
    plugins,
    assets: town.assets,
    content: Object.fromEntries(town.content.map(({ file, value }) => [file, value])),
    locales: Object.fromEntries(
      town.catalogues.map(({ locale, document }) => [locale, document.value]),
    ),
  });

/** The keys that are made from the ids of content and the names of commands. */
async function derivedKeys(game) {
  const all = (kind) => game.service(Content).open(kind).all();
  const named = (prefix, kind) =>
    all(kind).flatMap(({ id, description }) => [
      `${prefix}.${id}.name`,
      ...(description ? [`${prefix}.${id}.description`] : []),
    ]);
  const ada = await game.join('Ada');
  const { places, buildings, doors } = await ada.view(MapView);
  const { needs } = await ada.view('needs.levels');
  return [
    ...named('items', ItemKind),
    ...named('jobs', JobKind),
    ...named('jobs.groups', JobGroupKind),
    ...named('vehicles', VehicleKind),
    ...named('crafting.recipes', RecipeKind),
    ...named('commerce.shops', ShopKind),
    ...all(JobKind).flatMap((job) => job.grades.map(({ id }) => `jobs.${job.id}.grades.${id}`)),
    ...all(RecipeKind)
      .filter(({ station }) => station && !places.some(({ name }) => name === station))
      .map(({ station }) => `crafting.stations.${station}`),
    ...places.map(({ name }) => `world.places.${name}`),
    ...buildings.map(({ name }) => `world.buildings.${name}`),
    ...doors.map(({ id }) => `world.doors.${id}`),
    ...needs.map(({ need }) => `needs.kinds.${need}`),
    ...game
      .service(Commands)
      .list()
      .flatMap(({ name, alias }) => (alias ? `${name}.description` : [])),
  ];
}

test('Spanish has every message and every name of the starter town, and nothing else', async () => {
  const game = await bootTown();
  const keys = [...written().map(([key]) => key), ...(await derivedKeys(game))];
  expect(keys.filter((key) => !(key in spanish))).toEqual([]);
  expect(Object.keys(spanish).filter((key) => !keys.includes(key))).toEqual([]);
  await game.stop();
});

test('each translation has the placeholders of its English', () => {
  expect(placeholders('{a} {b, select, x {word} other {{c}}}')).toEqual(new Set(['a', 'b', 'c']));
  for (const [key, english] of written())
    expect(placeholders(spanish[key] ?? ''), key).toEqual(placeholders(english));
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
