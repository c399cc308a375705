import { Refusal } from '@applejack/core';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';

/** In seconds, by status. */
export const RETRY_AFTER = { 429: 1, 503: 5 };

const Lockout = z.object({
  key: z.literal('accounts.too-many-attempts'),
  values: z.object({ minutes: z.int() }),
});

/** Gives every 429 and 503 a `Retry-After`, whichever route sent it. */
export function addRetryAfter(app: FastifyInstance): void {
  app.addHook('onError', (_request, reply, error, done) => {
    const lockout = error instanceof Refusal ? Lockout.safeParse(error.phrase).data : undefined;
    if (lockout) reply.header('retry-after', lockout.values.minutes * 60);
    done();
  });

  app.addHook('onSend', (_request, reply, _payload, done) => {
    const { statusCode } = reply;
    if ((statusCode === 429 || statusCode === 503) && !reply.hasHeader('retry-after'))
      reply.header('retry-after', RETRY_AFTER[statusCode]);
    done();
  });
}
