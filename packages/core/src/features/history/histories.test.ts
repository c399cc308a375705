import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  History,
  JournalQuery,
  PageRequest,
  Queries,
  defineEvent,
  defineHistory,
  defineQuery,
} from '../../index.ts';
import { Stock, ada, boom, coreOf, moduleOf, pending } from '../../boot/town.fixture.ts';

const Paid = defineEvent('shop.paid', z.object({ by: z.string(), count: z.int() }));
const Receipts = defineQuery({
  name: 'shop.receipts',
  description: 'Receipts',
  input: PageRequest,
  output: z.object({ counts: z.array(z.int()), next: z.string().nullable() }),
});

async function bootTill(keysOf = ({ by }) => [by], answer = undefined) {
  let core;
  const Shop = moduleOf('shop', {
    initialize(services) {
      core = coreOf(services);
      const stock = core.store.open(Stock);
      const receipts = services.getRequiredService(History).open(defineHistory('shop.receipts'));
      receipts.file(Paid, keysOf);
      services.getRequiredService(Queries).handle(Receipts, async ({ actor, input }) => {
        const { lines, next } = await receipts.page(actor.characterId, input);
        await answer?.({ ...core, stock });
        return { counts: lines.map(({ payload }) => payload.count), next };
      });
    },
  });
  const game = await bootGame({ modules: [Shop] });
  const pay = (by, ...counts) =>
    core.store.transact(`${by} pays`, () =>
      counts.forEach((count) => core.events.publish(Paid, { by, count })),
    );
  return { game, pay };
}

test.each([1, 2, 3, 7, 8])(
  'pages of %i give each line once, newest first, also from within one commit',
  async (limit) => {
    const { game, pay } = await bootTill();
    pay('ada', 1);
    pay('bo', 100);
    pay('ada', 2, 3, 4, 5);
    await game.restart();
    pay('ada', 6);
    pay('ada', 7);

    const pages = [];
    for (let before; before !== null; before = pages.at(-1).next)
      pages.push(await game.as(ada).query(Receipts, { limit, before }));
    expect(pages.flatMap(({ counts }) => counts)).toEqual([7, 6, 5, 4, 3, 2, 1]);
    expect(pages).toHaveLength(Math.ceil(7 / limit));
  },
);

test('a filer that throws does not stop the publisher', async () => {
  const { game, pay } = await bootTill(boom);
  pay('ada', 1);
  await game.advance(0);
  expect([game.facts(Paid).length, game.takeErrors().length]).toEqual([1, 1]);
});

test('a query may not write, even after it has waited', async () => {
  const { game } = await bootTill(undefined, ({ store, stock }) =>
    store.transact('sneak', () => stock.put({ id: 'a', count: 1 })),
  );
  await expect(game.as(ada).query(Receipts)).rejects.toMatchObject({ code: 'core.internal' });
  expect(game.takeErrors()[0].message).toMatch(/The query shop.receipts may only read/);
});

test('a query has a gate, a deadline, and a bound on how many one caller runs', async () => {
  const { game } = await bootTill(undefined, () => pending().promise);
  const codeOf = (caller, ...query) => caller.query(...query).catch(({ code }) => code);
  expect(await codeOf(game.admin, Receipts)).toBe('core.no-character');
  expect(await codeOf(game.as(ada), Receipts, { before: 'x' })).toBe('core.invalid-input');
  expect(await codeOf(game.as(ada), 'shop.nothing')).toBe('core.unknown-query');
  expect(await codeOf(game.as(ada), JournalQuery)).toBe('core.forbidden');
  const codes = Promise.all(Array.from({ length: 5 }, () => codeOf(game.as(ada), Receipts)));
  await game.advance(30_000);
  expect(await codes).toEqual([...Array(4).fill('core.timed-out'), 'core.rate-limited']);
});

test('staff search the journal by what an entry mentions, its reason and its time', async () => {
  const { game, pay } = await bootTill();
  for (const [count, by] of ['ada', 'b"o', 'ada', 'ada'].entries()) {
    await game.advance(1000);
    pay(by, count);
  }
  const search = async (input) => {
    const { entries, next } = await game.admin.query(JournalQuery, input);
    return [
      ...entries.map(({ facts }) => facts[0].payload.count),
      ...(next ? await search({ ...input, before: next }) : []),
    ];
  };
  expect(await search({ mentioning: 'b"o' })).toEqual([1]);
  expect(await search({ mentioningAny: ['b"o', 'nobody'] })).toEqual([1]);
  expect(await search({ mentioningAny: ['b"o', 'ada pays'] })).toEqual([3, 2, 1, 0]);
  expect(await search({ reason: 'ada pays', limit: 1 })).toEqual([3, 2, 0]);
  const timeMs = game.journal.at(-1).realTimeMs;
  expect(await search({ sinceMs: timeMs - 2000, untilMs: timeMs - 1000 })).toEqual([2, 1]);
});
