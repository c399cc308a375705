import { definePanel, type PanelRow, type Text } from '@applejack/core';
import { DEFAULT_ITEM_ICON } from '@applejack/items';
import { placeLabel } from '@applejack/world';
import { z } from 'zod';
import { Craft, RecipesView } from '../contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { recipesFor, type ShownRecipe } from './views.ts';
import { placeNamed } from './stations.ts';

const RECIPES_A_PAGE = 100;

const RecipesPanel = definePanel({
  name: RecipesView.name,
  title: Say.CraftingTitle(),
  display: 'window',
  input: RecipesView.input.extend({
    /** By recipe. */
    counts: z.record(z.string(), z.number()).default({}),
    offset: z.int().min(0).default(0),
  }),
});

/** Being busy does not count, so that rows keep their places and their fields during a craft. */
const isReady = ({ whyNot }: ShownRecipe): boolean => !whyNot || whyNot.code === Say.Busy.key;

function termsOf(
  { name, products, seconds, cost, station, job, whyNot }: ShownRecipe,
  count: number,
): Text[] {
  const made = products
    .filter((each) => products.length > 1 || each.name !== name || each.count * count > 1)
    .map((each) => Say.Making({ recipe: each.name, count: each.count * count }));
  return [
    ...made,
    Say.Seconds({ seconds: seconds * count }),
    ...(cost ? [Say.Cost({ amount: cost * count })] : []),
    // The reason that follows these terms may name the station or the job already.
    ...(station && whyNot?.code !== Say.NoStation.key ? [station.name] : []),
    ...(job && whyNot?.code !== Say.WrongJob.key ? [job.name] : []),
  ];
}

/** The field, the figures and the action all take their count from here, so they cannot disagree. */
function recipeRow(
  { crafting }: Deps,
  characterId: string,
  recipe: ShownRecipe,
  wanted = 1,
): PanelRow {
  const { id, batchLimit } = recipe;
  const hasField = batchLimit > 1 && isReady(recipe);
  const count = hasField ? Math.min(Math.max(Math.floor(wanted), 1), batchLimit) : 1;
  const whyNot = count > 1 ? crafting.whyNot(characterId, id, count) : recipe.whyNot?.message;
  const needs = [
    ...recipe.ingredients.map((each) => ({ ...each, count: each.count * count })),
    ...recipe.tools,
  ];
  return {
    id,
    title: recipe.name,
    icon: recipe.products[0]?.icon ?? DEFAULT_ITEM_ICON,
    details: [...termsOf(recipe, count), ...(whyNot ? [whyNot] : [])],
    tags: needs.map(({ name, icon = DEFAULT_ITEM_ICON, carried, count: needed }) => ({
      text: Say.Needed({ item: name, carried, count: needed }),
      icon,
      mood: carried < needed ? 'bad' : 'good',
    })),
    choice: hasField
      ? {
          name: id,
          within: 'counts',
          label: Say.HowMany(),
          kind: 'number',
          initial: count,
          min: 1,
          max: batchLimit,
        }
      : undefined,
    actions: [
      {
        label: Say.MakeLabel(),
        command: Craft.name,
        input: { recipe: id, count },
        unavailable: whyNot,
        version: recipe.cost,
      },
    ],
  };
}

export function showPanel(deps: Deps): void {
  const { directions, hud, world } = deps;

  hud.addTool(RecipesPanel, { icon: 'tools/crafting.svg', key: 'C', order: 40 });

  hud.register(RecipesPanel, ({ actor, input }) => {
    const { offset } = input;
    const place = placeNamed(world, actor.characterId, input.place);
    const counts = new Map(Object.entries(input.counts));
    const recipes = recipesFor(deps, actor, input.place).sort(
      (a, b) => Number(isReady(b)) - Number(isReady(a)) || Number(!!a.job) - Number(!!b.job),
    );
    const rows = recipes
      .slice(offset, offset + RECIPES_A_PAGE)
      .map((recipe) => recipeRow(deps, actor.characterId, recipe, counts.get(recipe.id)));
    const page = { offset, size: RECIPES_A_PAGE, total: recipes.length };
    return {
      title: place ? placeLabel(place) : Say.CraftingTitle(),
      blocks: [
        ...directions.note(actor.characterId, place?.name),
        { type: 'rows', rows, empty: Say.NoRecipes(), page },
      ],
    };
  });
}
