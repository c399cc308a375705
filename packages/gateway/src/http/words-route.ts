import { Messages } from '@applejack/core';
import type { FastifyInstance } from 'fastify';
import type { GatewayParts } from '../parts.ts';

/** Serves the browser's own words, which its login page needs before anyone has a token. */
export function addWordsRoute(app: FastifyInstance, { callers, kernel }: GatewayParts): void {
  const messages = kernel.services.getRequiredService(Messages);
  const operation = {
    id: 'words',
    description: "The town's languages, and the browser's own words in yours",
    isPublic: true,
    responses: { 200: 'The `language`, all `languages`, and ICU messages by their English' },
  };
  app.get('/api/words', { config: { operations: () => [operation] } }, (request, reply) =>
    reply
      .headers({ 'cache-control': 'no-cache', vary: 'accept-language' })
      .send(messages.clientWords(callers.localeOf(request.headers))),
  );
}
