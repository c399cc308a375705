import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  Messages,
  Store,
  Text,
  defineMessage,
  defineTable,
  phrase,
  type Phrase,
} from '../index.ts';

const Bought = defineMessage<{ count: number; item: string | Phrase }>(
  'shop.bought',
  '{item}: {count, plural, one {# box} other {# boxes}}',
);
const apple = phrase('shop.apple', 'Apple {red}');

async function bootWith(locales = {}, settings = {}) {
  const game = await bootGame({ modules: [], locales, settings });
  return { game, format: game.service(Messages).format };
}

test("a message is ICU, while a phrase, plain text and users' values stay literal", async () => {
  const { format } = await bootWith();
  expect(format(Bought({ count: 1, item: apple }))).toBe('Apple {red}: 1 box');
  expect(format(Bought({ count: 1200, item: '<b>{count}</b>' }))).toBe(
    '<b>{count}</b>: 1,200 boxes',
  );
  expect(format('{count')).toBe('{count');
});

test("a reader's locale falls back to its language, then the town's, then the source", async () => {
  const locales = {
    fr: { 'shop.apple': 'Pomme' },
    pt_BR: { 'shop.apple': 'Maçã' },
    de: { 'shop.apple': 'Apfel' },
  };
  const { format } = await bootWith(locales, { core: { locale: 'de' } });
  expect(
    ['pt-br', 'fr-CA', 'ja', undefined, 'en-GB'].map((locale) => format(apple, locale)),
  ).toEqual(['Maçã', 'Pomme', 'Apfel', 'Apfel', 'Apple {red}']);
  expect(format(phrase('shop.pear', 'Pear'), 'fr')).toBe('Pear');
});

test('a phrase inside a message is translated, whether the message is or not', async () => {
  const { format } = await bootWith({
    fr: {
      'shop.apple': 'Pomme',
      'shop.bought': '{item} : {count, plural, one {# boîte} other {# boîtes}}',
    },
    en: { 'shop.apple': 'Pippin' },
  });
  expect(format(Bought({ count: 0, item: apple }), 'fr')).toBe('Pomme : 0 boîte');
  expect(format(Bought({ count: 0, item: apple }))).toBe('Pippin: 0 boxes');
});

test('a malformed message is refused where it is defined, and a malformed translation stops the boot', async () => {
  expect(() => defineMessage('shop.bad', '{count')).toThrow(SyntaxError);
  await expect(bootWith({ fr: { bought: '{count' } })).rejects.toThrow(
    'locales/fr.yaml: bought: not a valid ICU message',
  );
});

test('a translation that needs a value which it is not given is logged, and the source is used', async () => {
  const { game, format } = await bootWith({ fr: { 'shop.bought': '{prix}' } });
  expect(format(Bought({ count: 2, item: 'Tea' }), 'fr')).toBe('Tea: 2 boxes');
  expect(game.takeErrors()).toMatchObject([
    { message: expect.stringContaining('The fr translation of shop.bought') },
  ]);
});

test('a phrase is kept in a row, and translated for whoever reads it later', async () => {
  const { game } = await bootWith({ fr: { 'shop.apple': 'Pomme' } });
  const Notes = defineTable({ name: 'shop.notes', row: z.object({ id: z.string(), text: Text }) });
  const notes = game.service(Store).open(Notes);
  const text = Bought({ count: 2, item: apple });
  game.service(Store).transact('a note', () => notes.put({ id: 'a', text }));
  await game.restart();
  const kept = game.service(Store).open(Notes).all();
  expect(kept.map((row) => game.service(Messages).format(row.text, 'fr'))).toEqual([
    'Pomme: 2 boxes',
  ]);
  expect(Text.safeParse({ key: 'shop.apple' }).success).toBe(false);
});

const warningsOf = (game) =>
  game.logs.filter(({ level }) => level === 'warn').map(({ message }) => message);
const Costs = defineMessage<{ price: number | string }>('shop.costs', 'It costs ${price}.');

test.each([
  [{ 'shop.bougt': 'Acheté' }, 'shop.bougt: there is no such message. Did you mean "shop.bought"?'],
  [{ 'shop.bought': '{nom}' }, 'there is no placeholder {nom}. This message has {item}, {count}'],
  [{ 'shop.apple': '{nom}' }, 'there is no placeholder {nom}. This message has none'],
  [
    { 'shop.bought': "{count} d'{item}" },
    'an apostrophe before a brace turns {item} into plain text',
  ],
  [{ 'shop.costs': '{price} €' }, '{price} is money. Write ${price}'],
  [{ 'shop.apple': '' }, 'these are empty, so they stay untranslated: shop.apple'],
])('the translation %j gets a warning, and the town starts', async (fr, warning) => {
  const { game, format } = await bootWith({ fr });
  expect(warningsOf(game)).toEqual([expect.stringContaining(warning)]);
  expect(format(apple, 'fr')).toBe('Apple {red}');
  game.takeErrors();
});

test('a sound translation gets no warning, and keys that were left behind get one between them', async () => {
  const sound = { 'shop.bought': "d''{item}, d’{count}, l'eau", 'shop.costs': '${price, number}' };
  expect(warningsOf((await bootWith({ fr: sound })).game)).toEqual([]);
  const stale = Object.fromEntries([...'abcdefg'].map((id) => [`gone.${id}.name`, id]));
  expect(warningsOf((await bootWith({ fr: stale })).game)).toEqual([
    expect.stringMatching(/no message or content has these keys: gone.a.name, .* and 2 more/),
  ]);
});

test('a number after a $ is money, in a source and in a translation', async () => {
  const { game, format } = await bootWith({
    de: { 'shop.costs': 'Kostet ${price, number}.', 'shop.currency': '{amount} Kronen' },
    fr: { 'shop.currency': '{montant} couronnes' },
  });
  expect([1500, -2, 'x'].map((price) => format(Costs({ price })))).toEqual([
    'It costs $1,500.',
    'It costs −$2.',
    'It costs $x.',
  ]);
  const crowns = defineMessage('shop.currency', '{amount} crowns')();
  game.service(Messages).setCurrency(crowns, 2);
  expect(['en', 'de', 'fr'].map((locale) => format(Costs({ price: 123_450 }), locale))).toEqual([
    'It costs 1,234.50 crowns.',
    'Kostet 1.234,50 Kronen.',
    'It costs 1,234.50 crowns.',
  ]);
  expect(() => game.service(Messages).setCurrency(crowns, 0)).toThrow('has set');
});
