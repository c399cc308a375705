import { EventBus, Store, defineCancellableEvent, defineEvent } from '@applejack/core';
import { z } from 'zod';
import { median } from '../statistics.ts';
import { expectCount, type Sample, type Task } from '../task.ts';
import { profiled } from './profile.ts';
import { serve, writeTown } from './town.ts';

const Payload = z.object({ amount: z.int() });
const Paying = defineCancellableEvent('bench.paying', Payload);
const Paid = defineEvent('bench.paid', Payload);
const BATCH = 2000;

let total = 0;
/** Five different functions, as in peers/publish.js, so that none is inlined for being the only one. */
const SUBSCRIBERS: ((payload: { amount: number }) => void)[] = [
  ({ amount }): void => void (total += amount),
  ({ amount }): void => void (total += 2 * amount),
  ({ amount }): void => void (total += 3 * amount),
  ({ amount }): void => void (total += 4 * amount),
  ({ amount }): void => void (total += 5 * amount),
];

/** A batch is one transaction, since a command publishes inside one. Its commit is timed too. */
async function time(task: Task, prepare: (events: EventBus) => () => void): Promise<Sample> {
  await writeTown(task.folder);
  const { kernel } = await serve(task.folder);
  const events = kernel.services.getRequiredService(EventBus);
  const store = kernel.services.getRequiredService(Store);
  for (let index = 0; index < task.size; index++)
    events.subscribe(defineEvent(`bench.other-${index}`, Payload), () => undefined);
  const publishBatch = prepare(events);
  const publishFor = async (durationMs: number): Promise<Sample> => {
    const timesNs: number[] = [];
    for (const endMs = performance.now() + durationMs; performance.now() < endMs;) {
      total = 0;
      const startedMs = performance.now();
      store.transact('bench.publish', publishBatch);
      timesNs.push(((performance.now() - startedMs) * 1e6) / BATCH);
      expectCount("The subscribers' total", total, 15 * BATCH);
      await kernel.durable();
    }
    return { value: median(timesNs) };
  };
  await publishFor(task.durationMs / 4);
  return profiled(task, () => publishFor(task.durationMs / 4));
}

/** An event that is delivered at once and not stored, like the peer's. Each subscriber is isolated. */
export function publishGuarded(task: Task): Promise<Sample> {
  return time(task, (events) => {
    for (const subscriber of SUBSCRIBERS) events.subscribe(Paying, subscriber);
    return () => {
      for (let count = 0; count < BATCH; count++) events.publish(Paying, { amount: 1 });
    };
  });
}

/** A fact is journalled, and each subscriber then has a transaction of its own. */
export function publishFact(task: Task): Promise<Sample> {
  return time(task, (events) => {
    for (const subscriber of SUBSCRIBERS) events.subscribe(Paid, subscriber);
    return () => {
      for (let count = 0; count < BATCH; count++) events.publish(Paid, { amount: 1 });
    };
  });
}
