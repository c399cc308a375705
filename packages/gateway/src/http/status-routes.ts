import type { FastifyInstance } from 'fastify';
import type { GatewayParts } from '../parts.ts';
import { describeApi } from './openapi.ts';

/** The document follows plugins as they come and go, but anyone may ask, so it is not built each time. */
const DESCRIPTION_LIFE_MS = 500;

export function addStatusRoutes(app: FastifyInstance, { kernel }: GatewayParts): void {
  let description = { text: '', madeAtMs: -Infinity };

  app.get('/api/openapi.json', (_request, reply) => {
    if (performance.now() - description.madeAtMs > DESCRIPTION_LIFE_MS) {
      description = {
        text: JSON.stringify(describeApi(kernel.services)),
        madeAtMs: performance.now(),
      };
    }
    return reply.type('application/json').send(description.text);
  });
}
