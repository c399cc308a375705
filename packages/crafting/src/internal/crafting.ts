import { Refusal, type Phrase } from '@applejack/core';
import { bagId, carriedId, type Goods, type Stack } from '@applejack/inventory';
import { jobName } from '@applejack/jobs';
import { RecipeKind, type Recipe } from '../content.ts';
import { CraftStarted, StartingCraft } from '../contract.ts';
import type { Crafting } from '../services.ts';
import { COST, CraftAction, ESCROW_KIND } from './craft-action.ts';
import type { Deps } from './deps.ts';
import {
  BadBatch,
  Busy,
  CannotAfford,
  Lacking,
  NoStation,
  UnknownRecipe,
  WrongJob,
} from './messages.ts';
import { isStationOf, stationName } from './stations.ts';

const ESCROW_SLOTS = 1000;

const times = (list: readonly Goods[], factor: number): Goods[] =>
  list.map(({ item, count }) => ({ item, count: count * factor }));
const freshUntilMs = ({ spoilsAtMs }: Stack): number => spoilsAtMs ?? Number.MAX_SAFE_INTEGER;

/** For one of a batch. */
export function costOf({ economy }: Deps, characterId: string, { id, cost }: Recipe): number {
  return economy.priceOf({ characterId, reason: COST, subject: id, listPrice: cost });
}

export function createCrafting(deps: Deps): Crafting {
  const {
    characters,
    content,
    crafting,
    economy,
    events,
    inventory,
    items,
    jobs,
    random,
    store,
    timedActions: actions,
    world,
  } = deps;
  const recipes = content.open(RecipeKind);

  const lacking = ({ item, count }: Goods): Phrase => Lacking({ item: items.nameOf(item), count });

  function requireRecipe(recipeId: string): Recipe {
    const recipe = recipes.get(recipeId);
    if (!recipe) throw new Refusal(UnknownRecipe({ recipe: recipeId }));
    return recipe;
  }

  function whyNot(characterId: string, recipeId: string, count: number): Phrase | undefined {
    const recipe = crafting.require(recipeId);
    const { batchLimit, ingredients, job, station, tools } = recipe;
    if (!Number.isInteger(count) || count < 1 || count > batchLimit)
      return BadBatch({ max: batchLimit });
    if (job !== undefined && !jobs.isOnDuty(characterId, job)) {
      const definition = jobs.get(job);
      return WrongJob({ job: definition ? jobName(definition) : job });
    }
    if (
      station !== undefined &&
      !world.placesAt(characterId).some((place) => isStationOf(recipe, place))
    ) {
      return NoStation({ station: stationName(world, station) });
    }
    const short = [...tools, ...times(ingredients, count)].find(
      (goods) => inventory.countOf(carriedId(characterId), goods.item) < goods.count,
    );
    if (short) return lacking(short);
    const amount = costOf(deps, characterId, recipe) * count;
    if (economy.cashOf(characterId) < amount) return CannotAfford({ amount });
    return economy.whyNotCharge(characterId, amount) ?? (actions.current(characterId) && Busy());
  }

  /** The stacks themselves are held, so that a refund keeps their metadata and their age. */
  function hold(characterId: string, goods: Goods, escrowId: string): void {
    const stacks = inventory
      .allIn(carriedId(characterId))
      .filter(({ id, item, isSpoiled }) => item === goods.item && !isSpoiled && !isFilledBag(id))
      .sort((a, b) => freshUntilMs(a) - freshUntilMs(b));
    let left = goods.count;
    for (const stack of stacks) {
      const count = Math.min(left, stack.count);
      inventory.move(
        { stackId: stack.id, to: escrowId, count },
        { reason: 'crafting.ingredients' },
      );
      left -= count;
      if (!left) return;
    }
    throw new Refusal(lacking(goods));
  }

  function isFilledBag(stackId: string): boolean {
    return (
      inventory.container(bagId(stackId)) !== undefined &&
      inventory.contents(bagId(stackId)).length > 0
    );
  }

  return {
    require: requireRecipe,
    whyNot,
    start(characterId, recipe, count): ReturnType<Crafting['start']> {
      characters.require(characterId);
      const reason = crafting.whyNot(characterId, recipe, count);
      if (reason) throw new Refusal(reason);
      const definition = crafting.require(recipe);
      const { ingredients, name, products, seconds } = definition;

      return store.transact(CraftAction.name, () => {
        events.propose(StartingCraft, { characterId, recipe, count });
        const craftId = random.id();
        const paid = costOf(deps, characterId, definition) * count;
        const escrowId = inventory.putContainer({
          kind: ESCROW_KIND,
          key: craftId,
          slots: ESCROW_SLOTS,
        });
        for (const goods of times(ingredients, count)) hold(characterId, goods, escrowId);
        if (paid) economy.charge(characterId, paid, COST);
        const { endsAtMs } = actions.start(characterId, CraftAction, {
          durationMs: Math.ceil(seconds * count * 1000),
          payload: { craftId, recipe, name, count, paid, products: times(products, count) },
        });
        events.publish(CraftStarted, { characterId, recipe, count, craftId });
        return { craftId, endsAtMs };
      });
    },
  };
}
