import { phrase, type Phrase } from '@applejack/core';
import { MapKind, PlaceKind, placeLabel, type Place, type World } from '@applejack/world';
import { RecipeKind, type Recipe } from '../content.ts';
import type { Deps } from './deps.ts';
import { recipeName } from './messages.ts';

export function isStationOf({ station }: Recipe, { kind, name }: Place): boolean {
  return station === kind || station === name;
}

/** The character's own instance may have a place of that name. */
export function placeNamed(world: World, characterId: string, name?: string): Place | undefined {
  return name === undefined ? undefined : world.place(name, world.positionOf(characterId).instance);
}

export function stationName(world: World, station: string): Phrase {
  const place = world.place(station);
  return place ? placeLabel(place) : phrase(`crafting.stations.${station}`, station);
}

/** Adds the kind of content, with a check that each recipe's station is on the map. */
export function provideRecipes({ content, messages, world }: Deps): void {
  const maps = content.open(MapKind);
  const places = content.open(PlaceKind);

  const recipes = content.provide(RecipeKind, {
    check({ station, ingredients, tools }, report): void {
      tools.forEach(({ item }, index) => {
        if (ingredients.some((ingredient) => ingredient.item === item)) {
          report.problem(
            ['tools', index],
            `"${item}" is an ingredient too, so it would be used up`,
          );
        }
      });
      if (station === undefined) return;
      const known = [
        ...maps.all().flatMap((map) => map.places.flatMap(({ kind, name }) => [kind, name])),
        ...places.all().flatMap(({ kind, id }) => [kind, id]),
      ];
      if (!known.includes(station)) report.missing(['station'], station, [...new Set(known)]);
    },
  });
  messages.declare(() =>
    recipes
      .all()
      .flatMap((recipe) => [
        recipeName(recipe),
        ...(recipe.station === undefined ? [] : [stationName(world, recipe.station)]),
      ]),
  );
}
