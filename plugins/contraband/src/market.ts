import {
  Commands,
  Content,
  EventBus,
  Hud,
  Notices,
  Refusal,
  Registries,
  definePanel,
  type Block,
  type ServiceResolver,
} from '@applejack/core';
import { Economy, ReasonLabels } from '@applejack/economy';
import { Inventory, carriedId } from '@applejack/inventory';
import { Items } from '@applejack/items';
import { Interactions, World, placeLabel } from '@applejack/world';
import {
  BuyMachine,
  BuyingMachine,
  MachineBought,
  MachineModelKind,
  type MachineModel,
} from './contract.ts';
import { openMachines } from './machines.ts';
import { Bought, BuyLabel, MarketTitle, SoldAt, Terms, UnknownModel } from './messages.ts';
import type { Settings } from './settings.ts';

const MarketPanel = definePanel({
  name: 'contraband.market',
  title: MarketTitle(),
  display: 'on-demand',
});

export function openMarket(services: ServiceResolver, { marketPlace }: Settings): void {
  const economy = services.getRequiredService(Economy);
  const events = services.getRequiredService(EventBus);
  const inventory = services.getRequiredService(Inventory);
  const items = services.getRequiredService(Items);
  const models = services.getRequiredService(Content).open(MachineModelKind);
  const notices = services.getRequiredService(Notices);
  const registries = services.getRequiredService(Registries);
  const world = services.getRequiredService(World);
  const machines = openMachines(services);

  function offer(characterId: string, model: MachineModel): Block[] {
    const { id, price, payout, payoutsPerRefill: payouts, refillPrice: refill, limit } = model;
    const machine = items.nameOf(model.item);
    const count = machines.countOf(characterId, model);
    return [
      { type: 'text', text: Terms({ machine, payout, payouts, refill, count, limit }) },
      {
        type: 'button',
        label: BuyLabel({ machine, amount: price }),
        command: BuyMachine.name,
        input: { model: id },
      },
    ];
  }

  services.getRequiredService(Commands).handle(BuyMachine, ({ actor: { characterId }, input }) => {
    if (marketPlace !== null) world.requireAt(characterId, marketPlace);
    const model = models.get(input.model);
    if (!model) throw new Refusal(UnknownModel(input));
    events.propose(BuyingMachine, { characterId, model: model.id });
    economy.charge(characterId, model.price, BuyMachine.name);
    const into = inventory.deliver(characterId, { item: model.item, count: 1 }, BuyMachine.name);
    events.publish(MachineBought, { characterId, model: model.id });
    if (into === carriedId(characterId))
      notices.toast({ characterId }, Bought({ machine: items.nameOf(model.item) }), 'success');
  });

  // It does not ask where the reader stands, which would have it drawn again at every step.
  services.getRequiredService(Hud).register(MarketPanel, ({ actor: { characterId } }): Block[] => {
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
