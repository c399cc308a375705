import { Views, type Actor, type ViewDefinition } from '@applejack/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { bearerToken, preferredLocale } from '../callers.ts';
import type { GatewayParts } from '../parts.ts';
import { answer } from './answers.ts';
import { jsonSchemaOf } from './json-schema.ts';

interface Named {
  Params: { name: string };
  Headers: { 'idempotency-key'?: string };
  Querystring: Record<string, unknown>;
}

export function addGameRoutes(app: FastifyInstance, parts: GatewayParts): void {
  const { attendance, callers, kernel, metrics } = parts;
  const views = kernel.services.getRequiredService(Views);

  const actorOf = async ({ headers }: FastifyRequest): Promise<Actor> => {
    const actor = await callers.identify(bearerToken(headers), preferredLocale(headers));
    attendance.touch(actor);
    return actor;
  };

  app.post<Named>('/api/commands/:name', async (request, reply) => {
    const { params, body, headers } = request;
    const options = { idempotencyKey: headers['idempotency-key'] };
    return answer(
      reply,
      await metrics.dispatch(await actorOf(request), params.name, body, options),
    );
  });

  app.post<Named>('/api/queries/:name', async (request, reply) =>
    answer(reply, await kernel.query(await actorOf(request), request.params.name, request.body)),
  );

  app.route<Named>({
    method: ['GET', 'POST'],
    url: '/api/views/:name',
    async handler(request, reply) {
      const { params, body, query } = request;
      const actor = await actorOf(request);
      const view = Object.keys(query).length
        ? views.list().find(({ name }) => name === params.name)
        : undefined;
      return answer(
        reply,
        await kernel.readView(actor, params.name, body ?? (view && inputFrom(query, view))),
      );
    },
  });
}

/** A query's values are all text. One for a field that takes no text is read as JSON. */
function inputFrom(query: Record<string, unknown>, view: ViewDefinition): unknown {
  const { properties = {} } = jsonSchemaOf(view.input, 'input');
  const entries = Object.entries(query).map(([key, text]) => {
    const field = properties[key];
    const takesText =
      typeof field !== 'object' || (field.anyOf ?? [field]).some(({ type }) => type === 'string');
    try {
      const value: unknown = takesText || typeof text !== 'string' ? text : JSON.parse(text);
      return [key, value] as const;
    } catch {
      return [key, text] as const;
    }
  });
  return Object.fromEntries(entries);
}
