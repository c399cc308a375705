import { z } from 'zod';
import { defineCommand } from './commands.ts';
import { ManagePlugins } from './plugins.ts';
import { defineQuery } from './queries.ts';

const Subscriber = z.object({ subscriber: z.string().max(512) });

export const DeliveriesQuery = defineQuery({
  name: 'core.deliveries',
  description: 'The durable subscribers that have facts waiting, or that missed some',
  actor: 'any',
  permission: ManagePlugins,
  output: z.object({
    queues: z.array(
      z.object({
        subscriber: z.string(),
        /** The id of the module or plugin. */
        owner: z.string(),
        event: z.string(),
        isRunning: z.boolean(),
        waitingCount: z.int(),
        /** Facts that came while the queue was full. They are in the journal. */
        missedCount: z.int(),
        /** The delivery id of the oldest fact that waits. */
        nextId: z.string().nullable(),
        failedTries: z.int(),
        lastError: z.string().nullable(),
      }),
    ),
  }),
});

export const RetryDelivery = defineCommand({
  name: 'core.retry-delivery',
  description: "Try a durable subscriber's oldest fact again now",
  actor: 'any',
  permission: ManagePlugins,
  input: Subscriber,
});

export const SkipDelivery = defineCommand({
  name: 'core.skip-delivery',
  description: 'Drop one fact that waits for a durable subscriber',
  actor: 'any',
  permission: ManagePlugins,
  input: Subscriber.extend({ id: z.string().max(512) }),
});

export const ClearDeliveries = defineCommand({
  name: 'core.clear-deliveries',
  description: 'Drop every fact that waits for a durable subscriber, and its count of missed ones',
  actor: 'any',
  permission: ManagePlugins,
  input: Subscriber,
});
