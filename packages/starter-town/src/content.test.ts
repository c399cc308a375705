import { Buy, Sell, ShopView } from '@applejack/commerce';
import { MachineModelKind } from '@applejack/contraband/contract';
import { Craft, RecipesView, type Recipe } from '@applejack/crafting';
import { UseItem } from '@applejack/inventory';
import { JobKind } from '@applejack/jobs';
import { KEY_ITEM, VehicleKind } from '@applejack/vehicles';
import { InteractionsView, MapView, Walk, World } from '@applejack/world';
import { describe, expect, it } from 'vitest';
import { townTemplates } from './index.ts';
import { bootTown as bootTownWith } from './town.fixture.ts';

const bootTown = (template = 'starter') => bootTownWith(template, ['officials', 'contraband']);

const inputsOf = ({ ingredients, tools }: Recipe) =>
  [...ingredients, ...tools].map(({ item }) => item);

describe.each([...townTemplates.keys()])('the template %s', (template) => {
  it('lets every item be obtained', async () => {
    const { game, content, items, recipes, wares } = await bootTown(template);
    const obtainable = new Set([
      ...wares.filter(({ buyPrice }) => buyPrice).map(({ item }) => item),
      ...content
        .open(MachineModelKind)
        .all()
        .map(({ item }) => item),
      ...content
        .open(VehicleKind)
        .all()
        .map(() => KEY_ITEM),
    ]);
    // No chain of recipes is longer than the list of them.
    for (const { ingredients, tools, products } of recipes.flatMap(() => recipes)) {
      if (![...ingredients, ...tools].every(({ item }) => obtainable.has(item))) continue;
      for (const { item } of products) obtainable.add(item);
    }
    expect(items.map(({ id }) => id).filter((id) => !obtainable.has(id))).toEqual([]);
    await game.stop();
  });

  it('has a use for every item', async () => {
    const { game, items, recipes, wares } = await bootTown(template);
    const inputs = recipes.flatMap(inputsOf);
    // Being bought back is no use for a thing that a shop sold in the first place.
    const isMadeToSell = (id: string) =>
      wares.some(({ item, sellPrice }) => item === id && sellPrice) &&
      !wares.some(({ item, buyPrice }) => item === id && buyPrice);
    const useless = items.filter(
      ({ id, effects, bag }) =>
        !effects.length && !bag && !inputs.includes(id) && !isMadeToSell(id) && id !== KEY_ITEM,
    );
    expect(useless).toEqual([]);
    await game.stop();
  });

  it('can be walked, from the spawn to every place and every spawn point', async () => {
    const { game } = await bootTown(template);
    const world = game.service(World);
    const ada = await game.join('Ada');
    const targets = [
      ...world.places().map(({ name }) => ({ place: name })),
      ...world.spawns().map(({ x, y }) => ({ x, y })),
    ];
    expect(targets).toContainEqual({ place: template === 'hamlet' ? 'wood' : 'dealership' });
    const cutOff: unknown[] = [];
    // No time passes, so each walk is planned from the spawn.
    for (const target of targets) await ada.run(Walk, target).catch(() => cutOff.push(target));
    expect(cutOff).toEqual([]);
    await game.stop();
  });

  it('lets no buying, crafting and selling make more than 1.5 in money a second', async () => {
    const { game, recipes, wares } = await bootTown(template);
    const pricesOf = (id: string, field: 'buyPrice' | 'sellPrice') =>
      wares.flatMap((ware) => (ware.item === id ? (ware[field] ?? []) : []));
    // No shop sells below this worth, or buys above it. So a trade gains nothing, and all gain is in the crafts.
    const worthOf = (id: string) => {
      const [bids, asks] = [pricesOf(id, 'sellPrice'), pricesOf(id, 'buyPrice')];
      return bids.length || !asks.length ? Math.max(0, ...bids) : Math.min(...asks);
    };
    const total = (list: Recipe['products']) =>
      list.reduce((sum, { item, count }) => sum + worthOf(item) * count, 0);
    expect(wares.filter(({ item, buyPrice = Infinity }) => buyPrice < worthOf(item))).toEqual([]);
    const tooRich = recipes.filter(
      ({ products, ingredients, cost, seconds }) =>
        total(products) - total(ingredients) - cost > 1.5 * seconds,
    );
    expect(tooRich).toEqual([]);
    await game.stop();
  });
});

describe('the starter town', () => {
  it('has 40 items and 10 recipes or more, and a shop in every shop', async () => {
    const { game, items, recipes, shops } = await bootTownWith();
    expect(items.length).toBeGreaterThanOrEqual(40);
    expect(recipes.length).toBeGreaterThanOrEqual(10);
    const places = [
      ...game
        .service(World)
        .places('shop')
        .map(({ name }) => name),
      'farm',
      'scrapyard',
    ];
    expect(shops.map(({ place }) => place)).toEqual(expect.arrayContaining(places));
    expect(game.logs.filter(({ level }) => level === 'warn')).toEqual([]);
    await game.stop();
  });

  it('sells a new player a meal within 5 seconds of the spawn', async () => {
    const { game, stackOf, walk } = await bootTown();
    const ada = await game.join('Ada');
    expect(await walk(ada, 'plaza')).toBeLessThan(5000);
    await ada.run(Buy, { shop: 'food-cart', item: 'hot-dog' });
    await ada.run(UseItem, { stackId: stackOf(ada, 'hot-dog') });
    await game.stop();
  });

  it('shows the food cart in the plaza where it sells', async () => {
    const { game } = await bootTown();
    const ada = await game.join('Ada');
    const { buildings, ground, legend } = await ada.view(MapView);
    const { x = 0, y = 0 } = buildings.find(({ name }) => name === 'food-cart') ?? {};
    expect(legend[ground[y]?.[x] ?? '']).toBe('cart');
    game.service(World).teleport(ada.characterId, { x: x - 0.5, y });
    await ada.run(Buy, { shop: 'food-cart', item: 'hot-dog' });
    await game.stop();
  });

  it('has room for every vehicle where one who walks to the dealership buys it', async () => {
    const { game, content } = await bootTown();
    const { walls } = await (await game.join('Ada')).view(MapView);
    const { x, y } = game.service(World).spotAt('dealership');
    for (const { id, lengthMetres } of content.open(VehicleKind).all()) {
      const half = lengthMetres / 2;
      const around = walls
        .slice(Math.floor(y - half), Math.ceil(y + half))
        .map((row) => row.slice(Math.floor(x - half), Math.ceil(x + half)));
      expect(around.join(''), id).toMatch(/^\.+$/);
    }
    await game.stop();
  });
});

const TRADES = {
  citizen: 'pick-apples',
  supplier: 'produce-crate',
  pharmacist: 'painkillers',
  chef: 'apple-pie',
  mechanic: 'sickle',
};
const OFFICES = {
  'officials.officer': 'law.restrain',
  'officials.commander': 'law.restrain',
  'officials.mayor': 'officials.request-warrant',
};

describe('every job has something to do', () => {
  it('is shown below for each', async () => {
    const { game, content } = await bootTown();
    expect(
      content
        .open(JobKind)
        .all()
        .map(({ id }) => id),
    ).toEqual(Object.keys({ ...TRADES, ...OFFICES }).sort());
    await game.stop();
  });

  it.each(Object.entries(TRADES))(
    '%s: buys for %s, makes it and sells it at a profit, on foot',
    async (job, recipeId) => {
      const { game, recipes, stackOf, walk, wares } = await bootTown();
      const ada = await game.join('Ada');
      const open = wares.filter(({ shop }) => shop.jobs?.includes(job) ?? true);
      const recipe = recipes.find(({ id }) => id === recipeId);
      if (!recipe) throw new Error(`There is no recipe ${recipeId}`);
      expect(recipe.job ?? 'citizen').toBe(job);
      if (job !== 'citizen') {
        await walk(ada, 'job-centre');
        await ada.run('jobs.join', { job });
      }

      /** Makes what the job makes at the same station, and buys the rest at the lowest price. Gives what it cost. */
      async function obtain({ item, count }: { item: string; count: number }): Promise<number> {
        const [ware] = open
          .filter((each) => each.item === item && each.buyPrice)
          .sort((a, b) => (a.buyPrice ?? 0) - (b.buyPrice ?? 0));
        const own = recipes.find(
          (each) => each.job === job && each.id === item && each.station === recipe?.station,
        );
        if (own) return make(own);
        await walk(ada, ware?.shop.place ?? `no shop for ${item}`);
        return (await ada.run(Buy, { shop: ware?.shop.id ?? '', item, count })).total;
      }

      async function make({ id, ingredients, tools, station, seconds, cost }: Recipe) {
        let spent = cost;
        for (const tool of tools) await obtain(tool);
        for (const ingredient of ingredients) spent += await obtain(ingredient);
        const place = game
          .service(World)
          .places()
          .find(({ kind, name }) => kind === station || name === station);
        await walk(ada, place?.name ?? 'no station');
        await ada.run(Craft, { recipe: id });
        await game.advance(seconds * 1000);
        return spent;
      }

      let profit = -(await make(recipe));
      for (const { item, count } of recipe.products) {
        const [ware] = open
          .filter((each) => each.item === item && each.sellPrice)
          .sort((a, b) => (b.sellPrice ?? 0) - (a.sellPrice ?? 0));
        await walk(ada, ware?.shop.place ?? `no shop for ${item}`);
        profit += (
          await ada.run(Sell, { shop: ware?.shop.id ?? '', stackId: stackOf(ada, item), count })
        ).total;
      }
      expect(profit).toBeGreaterThan(0);
      await game.stop();
    },
  );

  it.each(Object.entries(OFFICES))(
    '%s: has a desk, and can use %s on a suspect',
    async (job, command) => {
      const { game, walk } = await bootTown();
      const [ada, bo] = [await game.join('Ada'), await game.join('Bo')];
      await game.admin.run('jobs.assign', { characterId: ada.characterId, job });
      await walk(ada, 'police-station');
      await walk(bo, 'police-station');
      await ada.run('officials.request-warrant', { name: 'Bo', kind: 'arrest' });
      const actions = (await ada.view(InteractionsView)).targets.flatMap(
        (target) => target.actions,
      );
      expect(actions.map(({ name }) => name)).toContain('officials.desk');
      await ada.run(command, actions.find(({ name }) => name === command)?.input);
      await game.stop();
    },
  );
});

it('gives each item a picture of its own, which shops and recipes show', async () => {
  const { game, items, shops, walk } = await bootTown();
  const pictures = items.flatMap(({ icon }) => icon?.split('-').at(-1) ?? []);
  // The lockpick's is the server's to supply.
  expect(items.filter(({ icon }) => !icon).map(({ id }) => id)).toEqual(['lockpick']);
  expect(new Set(pictures).size).toBe(pictures.length);

  const ann = await game.join('Ann');
  const { recipes } = await ann.view(RecipesView, {});
  await walk(ann, shops[0]?.place ?? '');
  const { wares } = await ann.view(ShopView, { shop: shops[0]?.id ?? '' });
  const shown = [...wares, ...recipes.flatMap((each) => [...each.ingredients, ...each.products])];
  expect(wares).not.toEqual([]);
  for (const { item, icon } of shown) expect(icon).toBe(items.find(({ id }) => id === item)?.icon);
});

describe('the hamlet', () => {
  it('has work for every trade, and a picture of its own for every item', async () => {
    const { game, content, items, recipes } = await bootTown('hamlet');
    const trades = content
      .open(JobKind)
      .all()
      .map(({ id }) => id);
    expect([...new Set(recipes.map(({ job = 'villager' }) => job))].sort()).toEqual(trades);
    expect(new Set(items.map(({ icon }) => icon)).size).toBe(items.length);
    await game.stop();
  });

  it('has cottages whose locked gate is the only way to the stash', async () => {
    const { game, walk } = await bootTown('hamlet');
    const world = game.service(World);
    const [ada, bo] = [await game.join('Ada'), await game.join('Bo')];
    expect(world.doors()).toHaveLength(3);
    for (const { id: doorId, x, y } of world.doors()) {
      const place = doorId.replace('-gate', '');
      await walk(ada, place);
      world.teleport(ada.characterId, { x: x + 0.5, y: y + 1.5 });
      await game.admin.run('economy.grant', { characterId: ada.characterId, amount: 80 });
      await ada.run('property.buy', { doorId });
      await ada.run('property.lock', { doorId });
      await bo.attempt(Walk, { place });
      await game.advance(60_000);
      expect(world.isAt(bo.characterId, place), place).toBe(false);
      await ada.run('property.sell', { doorId });
    }
    await game.stop();
  });
});
