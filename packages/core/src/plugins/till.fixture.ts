import { z } from 'zod';
import {
  PermissionGrants,
  PluginCatalog,
  defineCancellableEvent,
  defineCommand,
  defineService,
} from '../index.ts';
import { Sold, Stock, ada, coreOf, moduleOf } from '../boot/town.fixture.ts';
import { bootPlugins, pluginOf } from './plugins.fixture.ts';

export const Selling = defineCancellableEvent('shop.selling', z.object({ count: z.int() }));
export const Till = defineService('Till');
export const Buy = defineCommand({ name: 'shop.buy', description: 'Buy' });
export const Browse = defineCommand({ name: 'shop.browse', description: 'Browse' });
export const staff = { kind: 'player', id: 'staff' };

/** A shop whose sale proposes, goes through a service, writes and publishes. */
export const ShopModule = moduleOf('shop', {
  registerServices(registry, services) {
    const { events, store } = coreOf(services);
    const stock = store.open(Stock);
    const till = {
      sold: () => stock.get('apple')?.count ?? 0,
      open: (name) => name,
      sell: (count) =>
        store.transact('sell', () => {
          if (count < 0) throw new RangeError('A count is not negative.');
          events.propose(Selling, { count });
          stock.put({ id: 'apple', count: till.sold() + count });
          events.publish(Sold, { count });
        }),
    };
    registry.addSingleton(Till, till, { ownedNames: { open: (name) => name } });
  },
  initialize(services) {
    const { commands, registries } = coreOf(services);
    commands.handle(Buy, () => services.getRequiredService(Till).sell(1));
    commands.handle(Browse, () => undefined);
    registries.open(PermissionGrants).add(({ id }) => id === staff.id);
  },
});

/** A plugin that may use the till. `initialize` gets core's services and the till. */
export function tillPlugin(id, initialize = () => undefined, parts = {}) {
  return pluginOf(id, {
    dependsOn: [ShopModule],
    initialize: (services) =>
      initialize({ ...coreOf(services), till: services.getRequiredService(Till) }),
    ...parts,
  });
}

export async function bootTill(plugins, options = {}) {
  const town = await bootPlugins(plugins, { modules: [ShopModule], ...options });
  const { game } = town;
  return {
    ...town,
    buy: async (options) => (await game.as(ada).attempt(Buy, {}, options)).code ?? 'ok',
    sold: () => game.service(Till).sold(),
    stateOf: (id) => game.service(PluginCatalog).statusOf(id)?.state,
  };
}
