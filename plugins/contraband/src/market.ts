import { Refusal, definePanel, type Block } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import { carriedId } from '@applejack/inventory';
import { Interactions, placeLabel } from '@applejack/world';
import {
  BuyMachine,
  BuyingMachine,
  MachineBought,
  MachineModelKind,
  type MachineModel,
} from './contract.ts';
import type { Deps } from './deps.ts';
import { openMachines } from './machines.ts';
import { Bought, BuyLabel, MarketTitle, SoldAt, Terms, UnknownModel } from './messages.ts';
import { priceOf, refillPriceOf } from './prices.ts';

const MarketPanel = definePanel({
  name: 'contraband.market',
  title: MarketTitle(),
  display: 'on-demand',
});

export function openMarket(deps: Deps): void {
  const { commands, content, economy, events, hud, inventory, items, notices, registries, world } =
    deps;
  const { marketPlace } = deps.settings;
  const models = content.open(MachineModelKind);
  const machines = openMachines(deps);

  function offer(characterId: string, model: MachineModel): Block[] {
    const { id, payout, payoutsPerRefill: payouts, limit } = model;
    const refill = refillPriceOf(deps, characterId, model);
    const machine = items.nameOf(model.item);
    const count = machines.countOf(characterId, model);
    return [
      { type: 'text', text: Terms({ machine, payout, payouts, refill, count, limit }) },
      {
        type: 'button',
        label: BuyLabel({ machine, amount: priceOf(deps, characterId, model) }),
        command: BuyMachine.name,
        input: { model: id },
      },
    ];
  }

  commands.handle(BuyMachine, ({ actor: { characterId }, input }) => {
    if (marketPlace !== null) world.requireAt(characterId, marketPlace);
    const model = models.get(input.model);
    if (!model) throw new Refusal(UnknownModel(input));
    events.propose(BuyingMachine, { characterId, model: model.id });
    economy.charge(characterId, priceOf(deps, characterId, model), BuyMachine.name);
    const into = inventory.deliver(characterId, { item: model.item, count: 1 }, BuyMachine.name);
    events.publish(MachineBought, { characterId, model: model.id });
    if (into === carriedId(characterId))
      notices.toast({ characterId }, Bought({ machine: items.nameOf(model.item) }), 'success');
  });

  // It does not ask where the reader stands, which would have it drawn again at every step.
  hud.register(MarketPanel, ({ actor: { characterId } }): Block[] => {
    const place = marketPlace === null ? undefined : world.place(marketPlace);
    const offers = models.all().flatMap((model) => offer(characterId, model));
    return place
      ? [{ type: 'text', text: SoldAt({ place: placeLabel(place) }) }, ...offers]
      : offers;
  });

  registries.open(Interactions).add({
    place: (_, { name }) =>
      name === marketPlace ? [{ label: MarketTitle(), panel: MarketPanel }] : [],
  });
  registries.open(ReasonLabels).add({ reason: BuyMachine.name, label: MarketTitle() });
}
