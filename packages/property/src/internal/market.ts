import type { Block, PanelAction } from '@applejack/core';
import { doorLabel } from '@applejack/world';
import type { Deps } from './deps.ts';
import { EachPayday, ForSale, ForSaleHeading } from './messages.ts';
import { createPrices } from './prices.ts';

const MAX_LISTED = 12;

/** The cheapest homes that are for sale, each with the way there. */
export function listHomes(
  deps: Deps,
  characterId: string,
  goTo: (doorId: string) => readonly PanelAction[],
): Block[] {
  const { properties, world } = deps;
  const { priceOf, taxOf } = createPrices(deps);
  const rows = world
    .doors()
    .flatMap(({ id }) => {
      const home = properties.get(id);
      const isListed = home?.isForSale && home.place !== undefined && home.doors[0].id === id;
      return isListed ? { id, home, amount: priceOf(characterId, home) } : [];
    })
    .sort((a, b) => a.amount - b.amount)
    .slice(0, MAX_LISTED)
    .map(({ id, home, amount }) => ({
      id,
      title: doorLabel(home.doors[0]),
      details: [ForSale({ amount }), EachPayday({ amount: taxOf(characterId, home) })],
      actions: goTo(id),
    }));
  return rows.length
    ? [{ type: 'section', title: ForSaleHeading(), blocks: [{ type: 'rows', rows }] }]
    : [];
}
