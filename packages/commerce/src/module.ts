import { CharactersModule } from '@applejack/characters';
import {
  Content,
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { ShopKind } from './content.ts';
import { serveShops } from './internal/counter.ts';
import { addInvariants } from './internal/invariants.ts';
import { CommerceConfig, type Settings } from './internal/settings.ts';
import { checkWares } from './internal/shop-check.ts';
import { createShops } from './internal/shops.ts';
import { serveTrades } from './internal/trade-commands.ts';
import { watchTrades } from './internal/trade-reactions.ts';
import { showTrades } from './internal/trade-views.ts';
import { createTradeBook } from './internal/trades.ts';
import { Shops, Trades } from './services.ts';

/** Shops, and trade between characters. */
export class CommerceModule extends GameModule {
  static readonly id = 'commerce';
  readonly name = 'Commerce';
  override readonly dependsOn = [
    CharactersModule,
    EconomyModule,
    InventoryModule,
    ItemsModule,
    JobsModule,
    WorldModule,
  ];
  #settings: Settings = CommerceConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(CommerceConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    const content = resolver.getRequiredService(Content);
    content.provide(ShopKind, {
      check(shop, report): void {
        checkWares(shop, content.open(ShopKind).all(), report);
      },
    });
    registry.addSingleton(Shops, createShops(resolver));
    const { partnerOf, cancel } = createTradeBook(resolver);
    registry.addSingleton(Trades, { partnerOf, cancel });
  }

  override initialize(services: ServiceResolver): void {
    serveShops(services);
    serveTrades(services, this.#settings);
    watchTrades(services);
    showTrades(services);
    addInvariants(services);
  }
}
