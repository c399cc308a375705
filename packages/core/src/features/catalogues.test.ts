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
