import { Refusal } from '@applejack/core';
import type { FastifyInstance } from 'fastify';

/** In seconds, by status. */
export const RETRY_AFTER = { 429: 1, 503: 5 };

/** Gives every 429 and 503 a `Retry-After`, whichever route sent it. A thrown refusal can give its own `retryAfterSeconds`. */
export function addRetryAfter(app: FastifyInstance): void {
  app.addHook('onError', (_request, reply, error, done) => {
    const seconds = error instanceof Refusal && error.phrase.values?.retryAfterSeconds;
    if (typeof seconds === 'number') reply.header('retry-after', Math.ceil(seconds));
    done();
  });

  app.addHook('onSend', (_request, reply, _payload, done) => {
    const { statusCode } = reply;
    if ((statusCode === 429 || statusCode === 503) && !reply.hasHeader('retry-after'))
      reply.header('retry-after', RETRY_AFTER[statusCode]);
    done();
  });
}
