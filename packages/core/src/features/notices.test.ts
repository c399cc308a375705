import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { Toast, defineNotice, phrase } from '../index.ts';
import { ada, boom, bootShop } from '../boot/town.fixture.ts';

const Bell = defineNotice('shop.bell', z.object({ rings: z.int() }));

test('a notice keeps the audience and payload that it was sent with, and is not stored', async () => {
  const { game, notices } = await bootShop();
  const entryCount = game.journal.length;
  const characterIds = ['ada', 'bo', 'ada'];
  const payload = { rings: 1, secret: true };
  notices.send({ characterIds }, Bell, payload);
  characterIds.push('cy');
  payload.rings++;
  await game.advance(0);
  expect(
    game.sentNotices.map((notice) => [notice.name, notice.to, notice.payloadFor('fr')]),
  ).toEqual([['shop.bell', { characterIds: ['ada', 'bo'] }, { rings: 1 }]]);
  expect(game.journal).toHaveLength(entryCount);
});

test('a bad payload fails its sender', async () => {
  const { notices } = await bootShop();
  expect(() => notices.send('everyone', Bell, { rings: 0.5 })).toThrow(
    'The payload of shop.bell does not fit',
  );
});

test("a toast is in each reader's language, and a translator runs once for each", async () => {
  const { game, notices } = await bootShop(undefined, {
    locales: { fr: { 'shop.open': 'Ouvert' } },
  });
  const translator = vi.fn((_locale?: string) => ({ rings: 1 }));
  notices.toast('everyone', phrase('shop.open', 'Open'), 'success');
  notices.send('everyone', Bell, translator);
  await game.advance(0);
  const readers = ['fr', 'fr', undefined].map((locale) => game.as({ ...ada, locale }));
  expect(readers.flatMap((reader) => reader.notices(Toast))).toEqual(
    ['Ouvert', 'Ouvert', 'Open'].map((text) => ({ text, tone: 'success' })),
  );
  for (const reader of readers) reader.notices(Bell);
  expect(translator.mock.calls).toEqual([[undefined], ['fr']]);
});

test('a listener that throws keeps a notice from no other', async () => {
  const { game, errors, notices } = await bootShop();
  const [heard, released] = [vi.fn(), vi.fn()];
  game.kernel.onNotice(boom);
  game.kernel.onNotice(heard);
  game.kernel.onNotice(released)();
  notices.toast('everyone', 'Open');
  await game.advance(0);
  expect([heard.mock.calls.length, released.mock.calls.length, errors().length]).toEqual([1, 0, 1]);
});
