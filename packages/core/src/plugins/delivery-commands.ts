import {
  ClearDeliveries,
  DeliveriesQuery,
  RetryDelivery,
  SkipDelivery,
} from '../api/deliveries.ts';
import type { RequestParts } from '../requests/parts.ts';
import type { QueryRunner } from '../requests/queries.ts';
import type { Outbox } from '../state/events/outbox.ts';
import { CoreMessages, Refusal } from '../values/refusal.ts';

interface Parts extends Pick<RequestParts, 'core' | 'handlers' | 'transactions'> {
  readonly queries: QueryRunner;
}

/** Lets the owner see the facts that wait for durable subscribers, and retry or drop them. */
export function serveDeliveries(parts: Parts, outbox: Outbox): void {
  const { core, handlers, queries, transactions } = parts;
  const { facts, queues } = outbox.stored;
  const commands = handlers.bind(core);

  queries.bind(core).handle(DeliveriesQuery, () => {
    const missing = queues.all().flatMap(({ id, missedCount }) => (missedCount ? id : []));
    const ids = [...new Set([...facts.keys('subscriber').map(String), ...missing])].sort();
    return Promise.resolve({
      queues: ids.map((id) => {
        const [owner = '', event = ''] = id.split(' ');
        const subscriber = outbox.subscriberOf(id);
        return {
          subscriber: id,
          owner,
          event,
          isRunning: subscriber !== undefined,
          waitingCount: facts.count('subscriber', id),
          missedCount: queues.get(id)?.missedCount ?? 0,
          nextId: facts.findOne('subscriber', id)?.id ?? null,
          failedTries: subscriber?.failure?.count ?? 0,
          lastError: subscriber?.failure?.message ?? null,
        };
      }),
    });
  });

  function retry(subscriber: string): void {
    if (!queues.get(subscriber) && !facts.count('subscriber', subscriber))
      throw new Refusal(CoreMessages.unknownSubscriber());
    transactions.onCommit(RetryDelivery.name, () => outbox.subscriberOf(subscriber)?.retryNow());
  }

  commands.handle(RetryDelivery, ({ input }) => retry(input.subscriber));
  commands.handle(SkipDelivery, ({ input: { subscriber, id } }) => {
    retry(subscriber);
    if (facts.get(id)?.subscriber === subscriber) facts.delete(id);
  });
  commands.handle(ClearDeliveries, ({ input: { subscriber } }) => {
    retry(subscriber);
    outbox.stored.clear(subscriber);
    const queue = queues.get(subscriber);
    if (queue?.missedCount) queues.put({ ...queue, missedCount: undefined });
  });
}
