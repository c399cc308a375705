import { z } from 'zod';
import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  defineService,
  defineTable,
  defineTimer,
  defineView,
  type Clock,
  type Commands,
  type ConfigurationContext,
  type EventBus,
  type ServiceRegistry,
  type Store,
  type Views,
} from './index.ts';

// The type checker runs this file. Each marked line must fail to compile, and the rest must not.

const Count = z.object({ count: z.int() });
const Stock = defineTable({
  name: 'shop.stock',
  row: z.object({ id: z.string(), tags: z.array(z.string()) }),
  indexes: { tag: ({ tags }) => tags[0] },
});
const Buy = defineCommand({ name: 'shop.buy', description: 'Buy', input: Count, output: Count });
const Look = defineCommand({ name: 'shop.look', description: 'Look', actor: 'any' });
const Sold = defineEvent('shop.sold', Count);
const Selling = defineCancellableEvent('shop.selling', Count);
const Total = defineView({ name: 'shop.total', output: Count });
const Delivery = defineTimer({ name: 'shop.delivery', payload: Count });
const Till = defineService<{ total(): number }>('Till');

export function transactionsAreSynchronous(store: Store): number {
  // @ts-expect-error An async function would commit at its first await.
  void store.transact('sale', async () => {
    await Promise.resolve();
  });
  // @ts-expect-error So would one that returns a promise.
  void store.transact('sale', () => Promise.resolve(1));
  return store.transact('sale', () => 1);
}

export function rowsAreTypedAndImmutable(store: Store): void {
  const stock = store.open(Stock);
  const row = stock.put({ id: 'apple', tags: [] });
  stock.find('tag', 'red');
  // @ts-expect-error A field is missing.
  stock.put({ id: 'apple' });
  // @ts-expect-error Only an index has look-ups.
  stock.find('tags', 'red');
  // @ts-expect-error A row is read-only.
  row.id = 'pear';
  // @ts-expect-error So is all within it.
  row.tags[0] = 'red';
  // @ts-expect-error A row needs a string id.
  defineTable({ name: 'shop.numbered', row: z.object({ id: z.int() }) });
}

export function handlersAreSynchronous(commands: Commands, views: Views): void {
  commands.handle(Buy, ({ input }) => input);
  commands.handle(Look, () => undefined);
  commands.handle(Buy, {
    prepare: () => Promise.resolve(1),
    decide: ({ prepared }) => ({ count: prepared }),
  });
  views.provide(Total, () => ({ count: 1 }));
  // @ts-expect-error A handler cannot be async.
  commands.handle(Buy, async () => ({ count: await Promise.resolve(1) }));
  // @ts-expect-error Not even one that answers nothing.
  commands.handle(Look, async () => {
    await Promise.resolve();
  });
  // @ts-expect-error Nor can the step after prepare.
  commands.handle(Look, { prepare: () => Promise.resolve(1), decide: () => Promise.resolve() });
  // @ts-expect-error Nor can a view.
  views.provide(Total, () => Promise.resolve({ count: 1 }));
}

export function handlersFitTheirCommand(commands: Commands): void {
  const nameOf = (characterId: string): string => characterId;
  commands.handle(Buy, ({ actor }) => ({ count: nameOf(actor.characterId).length }));
  commands.handle(Look, ({ actor }) => {
    // @ts-expect-error Any actor may have no character.
    nameOf(actor.characterId);
  });
  // @ts-expect-error The result has the wrong type.
  commands.handle(Buy, () => ({ count: 'one' }));
}

export function onlyProposalsCanBeCancelled(events: EventBus): boolean {
  events.subscribe(
    Selling,
    (event) => {
      event.cancel('Closed.');
    },
    { onError: 'cancel' },
  );
  events.subscribe(Sold, ({ count }) => count, { delivery: 'durable' });
  // @ts-expect-error A fact cannot be cancelled.
  events.subscribe(Sold, ({ cancel }) => typeof cancel);
  // @ts-expect-error Nor proposed.
  events.propose(Sold, { count: 1 });
  // @ts-expect-error A guard has no delivery.
  events.subscribe(Selling, () => undefined, { delivery: 'durable' });
  // @ts-expect-error The payload has the wrong type.
  events.publish(Sold, { count: 'one' });
  const event = events.publish(Selling, { count: 1 });
  // @ts-expect-error Cancelling is a call.
  event.isCancelled = true;
  return event.isCancelled;
}

export function timersAndServicesAreTyped(
  clock: Clock,
  registry: ServiceRegistry,
  context: ConfigurationContext,
): unknown {
  clock.schedule(Delivery, { afterMs: 1, payload: { count: 1 } });
  registry.addSingleton(Till, { total: () => 1 });
  // @ts-expect-error The payload is not the timer's.
  clock.schedule(Delivery, { afterMs: 1, payload: {} });
  // @ts-expect-error A method is missing.
  registry.replace(Till, {});
  // @ts-expect-error No service can be resolved in configure.
  return context.getRequiredService;
}
