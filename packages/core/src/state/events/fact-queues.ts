import { z } from 'zod';
import { defineTable, type RowOf, type TableOf } from '../../api/tables.ts';
import { Json } from '../../values/json.ts';
import type { StateParts } from '../parts.ts';

/** One for each durable subscriber. It is stored, so that facts collect while the subscriber is away. */
const Queues = defineTable({
  name: 'core.subscribers',
  row: z.object({
    id: z.string(),
    owner: z.string(),
    event: z.string(),
    version: z.string().optional(),
    turn: z.int().optional(),
    name: z.string().optional(),
    code: z.string().optional(),
    /** Its subscriber is gone, so it takes no more facts. It stays for those that it has. */
    isLapsed: z.boolean().optional(),
    /** How many facts came while it was full. */
    missedCount: z.int().optional(),
  }),
  indexes: { event: ({ event, isLapsed }) => (isLapsed ? undefined : event) },
});

const Facts = defineTable({
  name: 'core.outbox',
  row: z.object({ id: z.string(), subscriber: z.string(), payload: Json }),
  indexes: { subscriber: (row) => row.subscriber },
});

export type Queue = RowOf<typeof Queues>;
export type WaitingFact = RowOf<typeof Facts>;

const MAX_WAITING = 100_000;
/** A waiting fact's id starts with this many characters that order it, and that its copies share. */
const ORDER_LENGTH = 20;

export type QueueParts = Pick<StateParts, 'core' | 'host' | 'ids' | 'journal' | 'tables'>;

/** The facts that wait for durable subscribers, as rows. Every write needs a transaction. */
export class FactQueues {
  readonly queues: TableOf<typeof Queues>;
  readonly facts: TableOf<typeof Facts>;
  readonly #parts: QueueParts;
  #serial = 0;

  constructor(parts: QueueParts) {
    this.#parts = parts;
    this.queues = parts.tables.open(parts.core, Queues);
    this.facts = parts.tables.open(parts.core, Facts);
  }

  of(owner: string, event: string): Queue[] {
    return this.queues.all().filter((each) => each.owner === owner && each.event === event);
  }

  open(owner: string, event: string): void {
    let number = 0;
    while (this.queues.get(`${owner} ${event} ${number}`)) number++;
    this.queues.put({ id: `${owner} ${event} ${number}`, owner, event });
  }

  /** Adds a fact to each queue of its event, and gives those queues. */
  post(event: string, payload: Json): Queue[] {
    const { ids, journal } = this.#parts;
    // The journal's sequence orders facts across restarts, whatever the real clock has done.
    const order = [journal.sequence, this.#serial++]
      .map((part) => part.toString(36).padStart(ORDER_LENGTH / 2, '0'))
      .join('');
    const queues = this.queues.find('event', event);
    for (const queue of queues) {
      if (this.facts.count('subscriber', queue.id) >= MAX_WAITING) this.#countMissed(queue);
      else this.facts.put({ id: order + ids.next(), subscriber: queue.id, payload });
    }
    return queues;
  }

  /** Gives each of `targets` every fact that waits in any of `sources`, once. */
  share(sources: readonly Queue[], targets: readonly Queue[]): void {
    const byOrder = ({ id }: Queue): [string, Json][] =>
      this.facts
        .find('subscriber', id)
        .map((fact) => [fact.id.slice(0, ORDER_LENGTH), fact.payload]);
    const pooled = new Map(sources.flatMap(byOrder));
    for (const target of targets) {
      const own = new Map(byOrder(target));
      for (const [order, payload] of pooled) {
        if (!own.has(order))
          this.facts.put({ id: order + this.#parts.ids.next(), subscriber: target.id, payload });
      }
    }
  }

  clear(queueId: string): void {
    for (const { id } of this.facts.find('subscriber', queueId)) this.facts.delete(id);
  }

  /** Ends a queue. If the owner has yet to see some of its facts, it only stops taking more. */
  close(queue: Queue): void {
    if (!this.facts.count('subscriber', queue.id) && !queue.missedCount)
      this.queues.delete(queue.id);
    else if (!queue.isLapsed) this.queues.put({ ...queue, isLapsed: true });
  }

  #countMissed(queue: Queue): void {
    const { owner, event, missedCount = 0 } = queue;
    this.queues.put({ ...queue, missedCount: missedCount + 1 });
    if (missedCount % MAX_WAITING) return;
    const message = `${owner} has ${MAX_WAITING} undelivered ${event} facts, and misses further ones. The console's Modules page counts them`;
    this.#parts.host.log({ level: 'error', module: owner, message });
  }
}
