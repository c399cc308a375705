import { bootGame, type GameOptions } from '@applejack/testing';
import { z } from 'zod';
import { MemoryStorage, type JournalGroup } from '../host.ts';
import {
  Clock,
  Commands,
  Content,
  EventBus,
  GameModule,
  Hud,
  Log,
  Notices,
  Permissions,
  Registries,
  Store,
  Views,
  defineEvent,
  defineTable,
  type ModuleClass,
  type ServiceResolver,
} from '../index.ts';

type Stages = Pick<
  GameModule,
  'configure' | 'registerServices' | 'initialize' | 'ready' | 'shutdown'
>;
type Parts = Partial<Stages> & { dependsOn?: ModuleClass[] };

/** A module class with only these parts. */
export function moduleOf(id: string, parts: Parts = {}): ModuleClass {
  return class extends GameModule {
    static readonly id = id;
    readonly name = `The ${id} module`;
    constructor() {
      super();
      Object.assign(this, parts);
    }
  };
}

/** Core's services, as one module gets them. */
export function coreOf(services: ServiceResolver) {
  return {
    clock: services.getRequiredService(Clock),
    commands: services.getRequiredService(Commands),
    content: services.getRequiredService(Content),
    events: services.getRequiredService(EventBus),
    hud: services.getRequiredService(Hud),
    log: services.getRequiredService(Log),
    notices: services.getRequiredService(Notices),
    permissions: services.getRequiredService(Permissions),
    registries: services.getRequiredService(Registries),
    store: services.getRequiredService(Store),
    views: services.getRequiredService(Views),
  };
}

export const Stock = defineTable({
  name: 'shop.stock',
  row: z.object({ id: z.string(), count: z.int(), shelf: z.string().optional() }),
  indexes: { shelf: ({ shelf }) => shelf },
});
export const Sold = defineEvent('shop.sold', z.object({ count: z.int() }));

export const ada = { kind: 'player', id: 'a', accountId: 'a', characterId: 'ada' } as const;
export const bo = { kind: 'player', id: 'b', accountId: 'b', characterId: 'bo' } as const;

function shopOf(services: ServiceResolver) {
  const core = coreOf(services);
  const stock = core.store.open(Stock);
  const count = (id = 'apple') => stock.get(id)?.count ?? 0;
  return {
    ...core,
    stock,
    count,
    /** Adds one, in the transaction that is running. */
    add: (id = 'apple') => void stock.put({ id, count: count(id) + 1 }),
    change: (run: () => unknown) => core.store.transact('test', () => void run()),
  };
}

export type Shop = ReturnType<typeof shopOf>;

/**
 * Boots the module `shop`, which runs `initialize` on every start. What is returned acts as that
 * module, and `shop` always holds the services of its latest life.
 */
export async function bootShop(
  initialize: (shop: Shop) => unknown = () => undefined,
  options: Partial<GameOptions> = {},
) {
  const lives: Shop[] = [];
  const ShopModule = moduleOf('shop', {
    initialize(services) {
      const shop = shopOf(services);
      lives.unshift(shop);
      initialize(shop);
    },
  });
  const game = await bootGame({ ...options, modules: [ShopModule, ...(options.modules ?? [])] });
  const shop = (): Shop => {
    if (!lives[0]) throw new Error('The shop never started.');
    return lives[0];
  };
  const errors = () => game.takeErrors().map(({ message }) => message);
  return { ...shop(), game, shop, errors };
}

export function boom(): never {
  throw new Error('boom');
}

/** A promise that the test settles. */
export function pending<T = void>() {
  const settlers = {
    resolve: (_value: T): void => undefined,
    reject: (_error: Error): void => undefined,
  };
  const promise = new Promise<T>((resolve, reject) => Object.assign(settlers, { resolve, reject }));
  return { promise, ...settlers };
}

/** Storage whose next write can be held up, and then finished or failed. */
export class SlowStorage extends MemoryStorage {
  readonly groups: JournalGroup[] = [];
  #gate: Promise<void> | undefined;

  holdNextWrite() {
    const write = pending();
    this.#gate = write.promise;
    return write;
  }

  override async append(group: JournalGroup): Promise<void> {
    const gate = this.#gate;
    this.#gate = undefined;
    await gate;
    this.groups.push(group);
    return super.append(group);
  }
}
