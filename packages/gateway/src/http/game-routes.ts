import { Views, type Actor, type Outcome, type ViewDefinition } from '@applejack/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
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
  const { attendance, callers, kernel } = parts;
  const views = kernel.services.getRequiredService(Views);

  /** A character that a plugin keeps out of the world fails only what needs it, so staff can still switch that plugin off. */
  async function serve(
    { headers }: FastifyRequest,
    reply: FastifyReply,
    ask: (actor: Actor) => Promise<Outcome>,
  ): Promise<FastifyReply> {
    const actor = await callers.identify(bearerToken(headers), preferredLocale(headers));
    const [entry] = await Promise.allSettled([
      kernel.outsideReload(() => Promise.resolve().then(() => attendance.touch(actor))),
    ]);
    if (entry.status === 'fulfilled') return answer(reply, await ask(actor));
    const failure = callers.failure(entry.reason, 'Bringing a character in', actor.locale);
    const outcome = actor.characterId === undefined ? await ask(actor) : failure;
    return answer(reply, !outcome.ok && outcome.code === 'core.no-character' ? failure : outcome);
  }

  app.post<Named>('/api/commands/:name', (request, reply) => {
    const { params, body, headers } = request;
    const options = { idempotencyKey: headers['idempotency-key'] };
    return serve(request, reply, (actor) => kernel.dispatch(actor, params.name, body, options));
  });

  app.post<Named>('/api/queries/:name', (request, reply) =>
    serve(request, reply, (actor) => kernel.query(actor, request.params.name, request.body)),
  );

  app.route<Named>({
    method: ['GET', 'POST'],
    url: '/api/views/:name',
    handler: (request, reply) =>
      serve(request, reply, (actor) => {
        const { params, body, query } = request;
        const view = Object.keys(query).length
          ? views.list().find(({ name }) => name === params.name)
          : undefined;
        return kernel.readView(actor, params.name, body ?? (view && inputFrom(query, view)));
      }),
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
