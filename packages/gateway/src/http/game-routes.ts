import { CoreServices, type Actor, type Outcome, type ViewDefinition } from '@applejack/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { CHARACTER_HEADER } from '../callers.ts';
import type { Operation } from '../operations.ts';
import type { GatewayParts } from '../parts.ts';
import { answer } from './answers.ts';
import { inputFromQuery } from './query-string.ts';

interface Named {
  Params: { name: string };
  Headers: { 'idempotency-key'?: string };
  Querystring: Record<string, unknown>;
}

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  schema: { type: 'string', maxLength: 200 },
};
const CHARACTER = {
  name: CHARACTER_HEADER,
  in: 'header',
  description: 'The id of the character that an API key acts for',
  schema: { type: 'string' },
};

/** Serves the commands, queries and views, each under its name. */
export function addGameRoutes(app: FastifyInstance, parts: GatewayParts): void {
  const { callers, kernel, presenceTracker } = parts;
  const { commands, queries, views } = kernel.services.resolve(CoreServices);

  /** If a plugin keeps the character out of the world, only calls that need it fail, so staff can still disable that plugin. */
  async function serve(
    { headers }: FastifyRequest,
    reply: FastifyReply,
    ask: (actor: Actor) => Promise<Outcome>,
  ): Promise<FastifyReply> {
    const actor = await callers.identify(headers);
    const [entry] = await Promise.allSettled([
      kernel.outsideReload(() => Promise.resolve().then(() => presenceTracker.noteRequest(actor))),
    ]);
    if (entry.status === 'fulfilled') return answer(parts, reply, await ask(actor));
    const failure = callers.failure(entry.reason, 'Bringing a character in', headers);
    const outcome = actor.characterId === undefined ? await ask(actor) : failure;
    const neededCharacter = !outcome.ok && outcome.code === 'core.no-character';
    return answer(parts, reply, neededCharacter ? failure : outcome);
  }

  function addRoute(
    method: ('GET' | 'POST')[],
    prefix: string,
    list: () => readonly Omit<ViewDefinition, 'actor'>[],
    describe: (name: string, method: string) => Operation,
    ask: (actor: Actor, request: FastifyRequest<Named>) => Promise<Outcome>,
  ): void {
    app.route<Named>({
      method,
      url: `${prefix}:name`,
      config: {
        operations: (each) =>
          list().map(({ name, description, permission, input, output }) => ({
            path: prefix + name,
            description,
            permission,
            input,
            output,
            sharedParameters: [CHARACTER],
            ...describe(name, each),
          })),
      },
      handler: (request, reply) => serve(request, reply, (actor) => ask(actor, request)),
    });
  }

  addRoute(
    ['POST'],
    '/api/commands/',
    () => commands.list(),
    (name) => ({ id: `command.${name}`, parameters: [IDEMPOTENCY_KEY] }),
    (actor, { params, body, headers }) =>
      kernel.dispatch(actor, params.name, body, { idempotencyKey: headers['idempotency-key'] }),
  );
  addRoute(
    ['POST'],
    '/api/queries/',
    () => queries.list(),
    (name) => ({ id: `query.${name}`, ignoresUnknownFields: true }),
    (actor, { params, body }) => kernel.query(actor, params.name, body),
  );
  addRoute(
    ['GET', 'POST'],
    '/api/views/',
    () => views.list(),
    (name, method) => ({
      id: `${method === 'GET' ? 'view' : 'post-view'}.${name}`,
      schemaId: `view.${name}`,
      ignoresUnknownFields: true,
    }),
    (actor, { params, body, query }) => {
      const view = Object.keys(query).length
        ? views.list().find(({ name }) => name === params.name)
        : undefined;
      const input = body ?? (view && inputFromQuery(query, view.input));
      return kernel.readView(actor, params.name, input);
    },
  );
}
