import type { CharacterActor, Frozen, Text } from '@applejack/core';
import { carriedId, type Goods } from '@applejack/inventory';
import { jobName } from '@applejack/jobs';
import { Interactions } from '@applejack/world';
import type { z } from 'zod';
import { RecipeKind, type Recipe } from '../content.ts';
import { Craft, RecipesView } from '../contract.ts';
import { costOf } from './crafting.ts';
import type { Deps } from './deps.ts';
import { WorkByHand, WorkHere, recipeName } from './messages.ts';
import { isStationOf, placeNamed, stationName } from './stations.ts';

export type ShownRecipe = Frozen<z.input<typeof RecipesView.output>>['recipes'][number];

function show(deps: Deps, recipe: Recipe, { characterId, locale }: CharacterActor): ShownRecipe {
  const { crafting, economy, inventory, items, jobs, messages, world } = deps;
  const { id, seconds, station, batchLimit } = recipe;
  const cost = costOf(deps, characterId, recipe);
  const format = (text: Text): string => messages.format(text, locale);
  const named = (goods: Goods): ShownRecipe['products'][number] => ({
    ...goods,
    name: format(items.nameOf(goods.item)),
    icon: items.get(goods.item)?.icon,
  });
  const needed = (goods: Goods): ShownRecipe['tools'][number] => ({
    ...named(goods),
    carried: inventory.countOf(carriedId(characterId), goods.item),
  });
  const ingredients = recipe.ingredients.map(needed);
  const job = recipe.job === undefined ? undefined : jobs.get(recipe.job);
  const reason = crafting.whyNot(characterId, id, 1);
  const affordable = cost ? economy.cashOf(characterId) / cost : Infinity;
  const most = Math.min(
    batchLimit,
    affordable,
    ...ingredients.map(({ carried, count }) => carried / count),
  );
  return {
    id,
    name: format(recipeName(recipe)),
    ingredients,
    tools: recipe.tools.map(needed),
    products: recipe.products.map(named),
    cost,
    seconds,
    station:
      station === undefined ? null : { id: station, name: format(stationName(world, station)) },
    job: job ? { id: job.id, name: format(jobName(job)) } : null,
    batchLimit,
    possibleCount: reason ? 0 : Math.floor(most),
    whyNot: reason ? { code: reason.key, message: format(reason) } : null,
  };
}

/** What the view and the panel both show. With a place, only the recipes whose station it is. */
export function recipesFor(deps: Deps, actor: CharacterActor, placeName?: string): ShownRecipe[] {
  const place = placeNamed(deps.world, actor.characterId, placeName);
  return deps.content
    .open(RecipeKind)
    .all()
    .filter(
      (recipe) => placeName === undefined || (place !== undefined && isStationOf(recipe, place)),
    )
    .map((recipe) => show(deps, recipe, actor));
}

/** Serves the command and the view, and offers the view at each station. */
export function offerRecipes(deps: Deps): void {
  const { commands, content, crafting, registries, views } = deps;
  const recipes = content.open(RecipeKind);

  commands.handle(Craft, ({ actor, input }) =>
    crafting.start(actor.characterId, input.recipe, input.count),
  );

  views.provide(RecipesView, ({ actor, input }) => ({
    recipes: recipesFor(deps, actor, input.place),
  }));

  const canWorkByHand = views.memo((characterId) =>
    recipes
      .all()
      .some(({ id, station }) => station === undefined && !crafting.whyNot(characterId, id, 1)),
  );
  registries.open(Interactions).add({
    place: (_, place) =>
      recipes.all().some((recipe) => isStationOf(recipe, place))
        ? [{ label: WorkHere(), window: RecipesView.name, input: { place: place.name } }]
        : [],
    self: (characterId) =>
      canWorkByHand(characterId) ? [{ label: WorkByHand(), window: RecipesView.name }] : [],
  });
}
