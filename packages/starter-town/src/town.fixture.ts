import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ShopKind } from '@applejack/commerce';
import { Content } from '@applejack/core';
import { RecipeKind } from '@applejack/crafting';
import { Inventory, carriedId } from '@applejack/inventory';
import { ItemKind } from '@applejack/items';
import { readDocument, readFolderFiles } from '@applejack/plugin-host';
import { MODULES } from '@applejack/server';
import { bootGame, type Player } from '@applejack/testing';
import { Walk } from '@applejack/world';
import { townTemplates } from './index.ts';
import { BUNDLED_PLUGINS } from './plugins.fixture.ts';

/** Boots a template, with those of its bundled plugins that are in `only`, or else with all. */
export async function bootTown(template = 'starter', only?: string[], disabledModules = []) {
  const folder = fileURLToPath(townTemplates.get(template));
  const files = await readFolderFiles(folder);
  const { value } = await readDocument(join(folder, 'applejack.yaml'), 'applejack.yaml');
  const { server, ...settings } = value;
  const game = await bootGame({
    modules: MODULES,
    disabledModules: [...server.disabledModules, ...disabledModules],
    plugins: BUNDLED_PLUGINS.filter(({ plugin }) => {
      const { id } = new plugin();
      return server.bundledPlugins.includes(id) && (only?.includes(id) ?? true);
    }),
    settings,
    assets: files.assets,
    content: Object.fromEntries(files.content.map(({ file, value }) => [file, value])),
  });
  const content = game.service(Content);
  const shops = content.open(ShopKind).all();
  return {
    game,
    content,
    shops,
    items: content.open(ItemKind).all(),
    recipes: content.open(RecipeKind).all(),
    wares: shops.flatMap((shop) => shop.wares.map((ware) => ({ ...ware, shop }))),
    stackOf: ({ characterId }: Player, item: string) =>
      game
        .service(Inventory)
        .contents(carriedId(characterId))
        .find((stack) => stack.item === item)?.id ?? `no ${item}`,
    async walk(player: Player, place: string) {
      const { arrivesInMs } = await player.run(Walk, { place });
      await game.advance(arrivesInMs + 100);
      return arrivesInMs;
    },
  };
}
