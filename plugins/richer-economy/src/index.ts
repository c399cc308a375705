import {
  Plugin,
  definePanel,
  type Phrase,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { EconomyModule, MovingMoney, accountHolder } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { Items, ItemsModule } from '@applejack/items';
import { JobsModule, SalaryPolicy } from '@applejack/jobs';
import { BuyCard } from './contract.ts';
import { Deps } from './deps.ts';
import { BuyFor, Limit, TakeHome, Title } from './messages.ts';
import { oddsOf, sellScratchCards } from './scratch-cards.ts';
import { Config } from './settings.ts';

export * from './contract.ts';

const TaxOffice = definePanel({
  name: 'richer-economy.tax-office',
  title: Title(),
  display: 'on-demand',
});

/** Uses each of the four extension points. It needs no clean-up: all of it is undone when it goes. */
export default class RicherEconomy extends Plugin {
  static readonly settings = Config;
  readonly manifest = {
    id: 'richer-economy',
    displayName: 'Richer economy',
    version: '1.1.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.1.0',
  };
  override readonly dependsOn = [EconomyModule, InventoryModule, ItemsModule, JobsModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const { taxPercent } = services.resolve(Deps).settings;

    // 1. Change a service. Decorating, unlike replacing, stacks with what other plugins do to it.
    registry.decorate(SalaryPolicy, (inner) => ({
      salaryOf(position): number {
        const gross = inner.salaryOf(position);
        return gross - Math.floor((gross * taxPercent) / 100);
      },
    }));
    registry.decorate(Items, (inner) => ({
      descriptionOf: (itemId): Phrase | undefined =>
        inner.descriptionOf(itemId) ?? oddsOf(inner.get(itemId)),
    }));
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const { economy, events, hud, jobs, salaryPolicy: salaries } = deps;
    const { taxPercent, paymentLimit, cardPrice } = deps.settings;

    // 2. Subscribe to an event. This one precedes every movement, so it covers trades and transfers too.
    events.subscribe(MovingMoney, ({ from, to, amount, cancel }) => {
      if (amount <= paymentLimit) return;
      const [payer, payee] = [accountHolder(from), accountHolder(to)];
      if (payer && payee && payer !== payee) cancel(Limit({ amount: paymentLimit }));
    });

    // 3. Add content. The files in content/ load by themselves, and this gives the item its use.
    sellScratchCards(deps, cardPrice);

    // 4. Register a panel. It is drawn again whenever something that it read has changed.
    hud.register(TaxOffice, ({ actor }) => {
      const duty = jobs.dutyOf(actor.characterId);
      const takeHome = duty ? salaries.salaryOf(duty) : 0;
      return [
        { type: 'text', text: TakeHome({ percent: taxPercent, amount: takeHome }) },
        { type: 'text', text: Limit({ amount: paymentLimit }) },
        {
          type: 'button',
          label: BuyFor({ amount: cardPrice }),
          command: BuyCard.name,
          unavailable: economy.whyNotCharge(actor.characterId, cardPrice),
        },
      ];
    });
  }
}
