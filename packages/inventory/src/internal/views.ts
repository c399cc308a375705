import { CarriedView, ClaimBoxView, ContainerView, GroundView, carriedId } from '../contract.ts';
import type { Deps } from './deps.ts';
import { MAX_LISTED, createShown } from './shown.ts';
import type { Stock } from './stock.ts';

export function showInventory(deps: Deps, stock: Stock): void {
  const { inventory, views } = deps;
  const shown = createShown(deps, stock);

  views.provide(CarriedView, ({ actor }) => shown.container(carriedId(actor.characterId), actor));
  views.provide(ContainerView, ({ actor, input }) => shown.opened(input.containerId, actor));
  views.provide(ClaimBoxView, ({ actor }) => shown.claimBox(actor));

  views.provide(GroundView, ({ actor }) => ({
    stacks: stock.ground
      .inReachOf(actor.characterId)
      .filter(({ id }) => inventory.mayOpen(actor.characterId, id))
      .flatMap(({ id, x, y, z }) => inventory.contents(id).map((stack) => ({ stack, x, y, z })))
      .slice(0, MAX_LISTED)
      .map(({ stack, ...point }) => ({ ...shown.stack(stack, actor), ...point })),
  }));
}
