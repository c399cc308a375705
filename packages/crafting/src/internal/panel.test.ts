import { expect, test } from 'vitest';
import { bootKitchen, contentWith, pie } from './kitchen.fixture.ts';

const recipes = (player, input = {}) => player.panel('crafting.recipes', input);

test('the field, the figures and Make agree on the count, before and after a batch', async () => {
  const { game, ada, holdings } = await bootKitchen();
  await game.reloadContent(contentWith({ pie: { ...pie, ingredients: [{ item: 'apple' }] } }));
  const chosen = { counts: { pie: 99 } };
  const first = await recipes(ada, chosen);
  expect(first.rows).toMatchObject([
    {
      details: ['Pie × 3', '30 s', '$15', 'stove', 'Chef'],
      tags: [{ text: 'Apple 5/3', mood: 'good' }, { text: 'Pan 1/1' }],
      choice: { name: 'pie', within: 'counts', initial: 3 },
    },
  ]);
  await first.press('Make');
  expect((await recipes(ada, chosen)).rows).toMatchObject([
    { choice: { initial: 3 }, actions: [{ unavailable: 'You need 3 × Apple.' }] },
  ]);
  expect((await recipes(ada)).action('Make').unavailable).toBe(
    'Finish what you are working on first.',
  );
  await game.advance(30_000);
  expect(holdings()).toEqual({ apples: 2, pies: 3, cash: 1985 });

  await (await recipes(ada, { counts: { pie: 2 } })).press('Make');
  await game.advance(20_000);
  const [last] = (await recipes(ada, chosen)).rows;
  expect(last.choice).toBeUndefined();
  expect(last.actions).toMatchObject([{ input: { count: 1 }, unavailable: 'You need 1 × Apple.' }]);
  await game.stop();
});

test('what can be made comes first, and a station shows only its own', async () => {
  const { game, ada } = await bootKitchen();
  const rock = { name: 'Rock', products: [{ item: 'rock' }], seconds: 1 };
  await game.reloadContent(
    contentWith({ pie, boulder: { ...rock, cost: 5000 }, constructor: rock }),
  );
  const all = await recipes(ada);
  expect(all.rows.map(({ id }) => id)).toEqual(['constructor', 'pie', 'boulder']);
  expect(all.action('Make', 'constructor').input).toEqual({ recipe: 'constructor', count: 1 });
  expect(all.action('Make', 'boulder').unavailable).toBe('You need $5,000 in cash.');
  expect(await recipes(ada, { place: 'kitchen' })).toMatchObject({
    title: 'Kitchen',
    rows: [{ id: 'pie' }],
  });
  await game.stop();
});
