import { CharactersModule, syncCharacterData } from '@applejack/characters';
import {
  GameModule,
  moneyFormatter,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { ShopKind, shopName } from './content.ts';
import { serveShops } from './internal/counter.ts';
import { Deps } from './internal/deps.ts';
import { addInvariants } from './internal/invariants.ts';
import { CommerceConfig } from './internal/settings.ts';
import { checkWares } from './internal/shop-check.ts';
import { showShopPanel } from './internal/shop-panel.ts';
import { createShops } from './internal/shops.ts';
import { serveTrades } from './internal/trade-commands.ts';
import { showTradePanel } from './internal/trade-panel.ts';
import { showTradePrompts } from './internal/trade-prompts.ts';
import { watchTrades } from './internal/trade-reactions.ts';
import { showTrades } from './internal/trade-views.ts';
import { createTradeBook } from './internal/trades.ts';
import { Shops, Trades } from './services.ts';

/** Shops, and trade between characters. */
export class CommerceModule extends GameModule {
  static readonly id = 'commerce';
  static readonly settings = CommerceConfig;
  readonly name = 'Commerce';
  override readonly dependsOn = [
    CharactersModule,
    EconomyModule,
    InventoryModule,
    ItemsModule,
    JobsModule,
    WorldModule,
  ];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const { content, messages } = deps;
    const money = moneyFormatter(messages.currency('en'), 'en');
    messages.declare(() => content.open(ShopKind).all().map(shopName));
    content.provide(ShopKind, {
      optionalLists: ['wares'],
      check(shop, report): void {
        checkWares(shop, content.open(ShopKind).all(), report, money);
      },
    });
    registry.addSingleton(Shops, createShops(deps));
    const { partnerOf, cancel } = createTradeBook(deps);
    registry.addSingleton(Trades, { partnerOf, cancel });
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    serveShops(deps);
    serveTrades(deps);
    showShopPanel(deps);
    showTrades(deps);
    showTradePanel(deps);
    showTradePrompts(deps);
    addInvariants(deps);
    syncCharacterData(services, watchTrades(deps));
  }
}
