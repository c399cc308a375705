import { Refusal, definePanel, type PanelRow } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import { carriedId } from '@applejack/inventory';
import { Interactions } from '@applejack/world';
import {
  BuyMachine,
  BuyingMachine,
  MachineBought,
  MachineModelKind,
  type MachineModel,
} from './contract.ts';
import type { Deps } from './deps.ts';
import { openMachines } from './machines.ts';
import {
  Bought,
  BuyLabel,
  MarketTitle,
  Payout,
  RefillTerms,
  Running,
  UnknownModel,
} from './messages.ts';
import { priceOf, refillPriceOf, whyNotPay } from './prices.ts';

const MarketPanel = definePanel({
  name: 'contraband.market',
  title: MarketTitle(),
  // An on-demand panel is drawn for everyone, and this one would be again at their every step.
  display: 'window',
});

export function openMarket(deps: Deps): void {
  const {
    commands,
    conditions,
    content,
    directions,
    economy,
    events,
    hud,
    inventory,
    items,
    notices,
    registries,
    world,
  } = deps;
  const { marketPlace } = deps.settings;
  const models = content.open(MachineModelKind);
  const machines = openMachines(deps);

  function offer(characterId: string, model: MachineModel): PanelRow {
    const { id, item, payout, payoutsPerRefill: payouts, limit } = model;
    const amount = priceOf(deps, characterId, model);
    const unavailable =
      conditions.whyNot(characterId) ??
      directions.whyNot(characterId, marketPlace) ??
      whyNotPay(deps, characterId, amount);
    return {
      id,
      title: items.nameOf(item),
      icon: items.get(item)?.icon,
      details: [
        Payout({ amount: payout }),
        RefillTerms({ amount: refillPriceOf(deps, characterId, model), payouts }),
        Running({ count: machines.countOf(characterId, model), limit }),
      ],
      actions: [
        {
          label: BuyLabel({ amount }),
          command: BuyMachine.name,
          input: { model: id },
          unavailable,
        },
      ],
    };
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

  hud.addTool(MarketPanel, { icon: 'market.svg' });
  hud.register(MarketPanel, ({ actor: { characterId } }) => [
    ...directions.note(characterId, marketPlace),
    { type: 'rows', rows: models.all().map((model) => offer(characterId, model)) },
  ]);

  registries.open(Interactions).add({
    place: (_, { name }) =>
      name === marketPlace ? [{ label: MarketTitle(), panel: MarketPanel }] : [],
  });
  registries.open(ReasonLabels).add({ reason: BuyMachine.name, label: MarketTitle() });
}
