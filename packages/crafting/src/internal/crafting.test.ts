import { EventBus } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory, carriedId, claimBoxId } from '@applejack/inventory';
import { Jobs } from '@applejack/jobs';
import { ActionView, CancelAction, InteractionsView, World } from '@applejack/world';
import { describe, expect, it } from 'vitest';
import {
  Craft,
  CraftCancelled,
  Crafting,
  FinishingCraft,
  RecipesView,
  StartingCraft,
} from '../index.ts';
import { bootKitchen, contentWith, pie } from './kitchen.fixture.ts';

const untouched = { apples: 5, pies: 0, cash: 2000 };

describe('a craft', () => {
  it('takes ingredients and money at once, and delivers when the whole batch is done', async () => {
    const { game, ada, count, holdings } = await bootKitchen();
    await ada.run(Craft, { recipe: 'pie', count: 2 });
    expect((await ada.view(ActionView)).action?.label).toBe('Pie × 2');
    await game.advance(19_999);
    expect(holdings()).toEqual({ apples: 1, pies: 0, cash: 1990 });
    await game.advance(1);
    expect([holdings(), count('pan')]).toEqual([{ apples: 1, pies: 2, cash: 1990 }, 1]);
    await game.stop();
  });

  it('puts its ingredients out of reach, so they cannot be moved away', async () => {
    const { game, ada, id, holdings } = await bootKitchen();
    const inventory = game.service(Inventory);
    const { craftId } = await ada.run(Craft, { recipe: 'pie' });
    const [held] = inventory.contents(`crafting.escrow:${craftId}`);
    expect(held).toMatchObject({ item: 'apple', count: 2 });
    expect(
      await ada.attempt('inventory.move', { stackId: held?.id, to: carriedId(id) }),
    ).toMatchObject({ code: 'inventory.no-access' });
    await game.advance(10_000);
    expect(holdings()).toEqual({ apples: 3, pies: 1, cash: 1995 });
    expect(inventory.container(`crafting.escrow:${craftId}`)).toBeUndefined();
  });

  it('is refunded once when cancelled twice with a full inventory', async () => {
    const { game, ada, id, holdings } = await bootKitchen();
    const inventory = game.service(Inventory);
    const [, apples] = inventory.contents(carriedId(id));
    inventory.remove(apples?.id ?? '', 1, 'test');
    await ada.run(Craft, { recipe: 'pie', count: 2 });
    inventory.add(carriedId(id), { item: 'rock', count: 3 }, 'test');
    await ada.run(CancelAction);
    expect(await ada.attempt(CancelAction)).toMatchObject({ ok: false });
    await game.advance(20_000);
    expect(holdings()).toEqual({ ...untouched, apples: 4 });
    expect(inventory.contents(claimBoxId(id))).toMatchObject([
      { metadata: { tree: 7 }, spoilsAtMs: apples?.spoilsAtMs },
    ]);
    await game.stop();
  });

  it('is refunded when its maker walks off', async () => {
    const { game, ada, holdings } = await bootKitchen();
    await ada.run(Craft, { recipe: 'pie' });
    await ada.run('world.steer', { x: 1, y: 0 });
    await game.advance(10_000);
    expect([holdings(), game.facts(CraftCancelled)[0]?.cause]).toEqual([untouched, 'moving']);
  });

  it.each(['restart', 'crash'] as const)(
    'survives a %s, on the terms on which it began',
    async (how) => {
      const { game, ada, holdings } = await bootKitchen();
      await ada.run(Craft, { recipe: 'pie' });
      await game.advance(4000);
      await game[how]({ content: contentWith({}) });
      await game.advance(30_000);
      expect(holdings()).toEqual({ apples: 3, pies: 1, cash: 1995 });
      await game.stop();
    },
  );

  it('is refunded if its product is no longer defined', async () => {
    const { game, ada, holdings } = await bootKitchen();
    await ada.run(Craft, { recipe: 'pie' });
    await game.reloadContent(contentWith({}, {}));
    await game.advance(10_000);
    expect(holdings()).toEqual(untouched);
    await game.stop();
  });

  it.each([StartingCraft, FinishingCraft])('costs nothing if $name is cancelled', async (event) => {
    const { game, ada, holdings } = await bootKitchen();
    game.service(EventBus).subscribe(event, (each) => each.cancel('No'));
    await ada.attempt(Craft, { recipe: 'pie' });
    await game.advance(10_000);
    expect(holdings()).toEqual(untouched);
  });

  it('leaves nothing behind when its maker is deleted', async () => {
    const { game, ada, id } = await bootKitchen();
    const { craftId } = await ada.run(Craft, { recipe: 'pie' });
    await ada.run('characters.delete', { characterId: id });
    await game.advance(10_000);
    expect(game.service(Inventory).container(`crafting.escrow:${craftId}`)).toBeUndefined();
    await game.stop();
  });
});

describe('a recipe', () => {
  it('says what is missing', async () => {
    const { game, ada, id } = await bootKitchen();
    const code = async (count = 1) =>
      (await ada.run(Craft, { recipe: 'pie', count }).catch((error) => error)).code;
    expect([await code(4), await code(3)]).toEqual(['crafting.bad-batch', 'crafting.lacking']);
    for (const count of [0, -1, 0.1])
      expect(() => game.service(Crafting).start(id, 'pie', count)).toThrow('from 1 to 3');
    game.service(Economy).charge(id, 1996, 'test');
    expect(await code()).toBe('crafting.cannot-afford');
    game.service(Inventory).consume(carriedId(id), { item: 'pan', count: 1 }, 'test');
    expect(await code()).toBe('crafting.lacking');
    game.service(World).teleport(id, { x: 15, y: 0.5 });
    expect(await code()).toBe('crafting.no-station');
    game.service(Jobs).setDuty(id, null);
    expect(await code()).toBe('crafting.wrong-job');
  });

  it('is offered at its station, with the largest batch that could be made from what is fresh', async () => {
    const { game, ada } = await bootKitchen();
    const kitchen = (await ada.view(InteractionsView)).targets.find(({ id }) => id === 'kitchen');
    expect(kitchen?.actions).toMatchObject([
      { type: 'window', name: RecipesView.name, input: { place: 'kitchen' } },
    ]);
    const shown = async () => (await ada.view(RecipesView, { place: 'kitchen' })).recipes;
    expect(await shown()).toMatchObject([
      { possibleCount: 2, whyNot: null, ingredients: [{ name: 'Apple', carried: 5 }] },
    ]);
    await game.advance(60_000);
    expect(await shown()).toMatchObject([
      { possibleCount: 0, whyNot: { message: 'You need 2 × Apple.' } },
    ]);
  });

  it.each([
    [{ station: 'stvoe' }, 'stvoe'],
    [{ job: 'wizard' }, 'wizard'],
    [{ products: [{ item: 'cake' }] }, 'cake'],
    [{ tools: [{ item: 'apple' }] }, 'used up'],
    [{ seconds: 0 }, 'seconds'],
  ])('is refused with %o', async (change, words) => {
    const { game } = await bootKitchen();
    await expect(game.reloadContent(contentWith({ pie: { ...pie, ...change } }))).rejects.toThrow(
      words,
    );
  });
});
