import type { FastifyInstance } from 'fastify';
import type { GatewayParts } from '../parts.ts';

/** Storage that takes longer than this over a write is not being written. */
const DEADLINE_MS = 1_500;

export function addHealthRoute(app: FastifyInstance, { kernel }: GatewayParts): void {
  /** Callers share it, so none pile up during an outage, and those past its deadline are answered at once. */
  let check: Promise<boolean> | undefined;

  const operation = {
    id: 'health',
    description: 'Whether storage is being written',
    isPublic: true,
    responses: { 200: 'It is', 503: 'It is not' },
  };
  app.get('/healthz', { config: { operations: () => [operation] } }, async (_request, reply) => {
    const ok = await (check ??= new Promise((resolve) => {
      const deadline = setTimeout(resolve, DEADLINE_MS, false);
      void kernel.durable().then((isDurable) => {
        clearTimeout(deadline);
        check = undefined;
        resolve(isDurable);
      });
    }));
    return reply.code(ok ? 200 : 503).send({ ok });
  });
}
