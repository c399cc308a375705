import { Refusal, type Outcome } from '@applejack/core';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';

/** The kernel's and the gateway's own. Modules and plugins add theirs to `RefusalStatuses`. */
const STATUSES = new Map([
  ['core.invalid-input', 400],
  ['gateway.malformed', 400],
  ['gateway.unauthenticated', 401],
  ['gateway.needs-key', 400],
  ['core.forbidden', 403],
  ['gateway.foreign-origin', 403],
  ['gateway.needs-account', 403],
  ['gateway.wrong-owner-code', 403],
  ['core.unknown-command', 404],
  ['core.unknown-view', 404],
  ['core.unknown-query', 404],
  ['core.unknown-panel', 404],
  ['core.unknown-route', 404],
  ['gateway.no-route', 404],
  ['gateway.no-file', 404],
  ['gateway.too-large', 413],
  ['core.key-reused', 422],
  ['core.rate-limited', 429],
  ['core.internal', 500],
  ['core.busy', 503],
  ['gateway.too-many-connections', 503],
  ['core.unavailable', 503],
  ['core.locked', 503],
  ['core.reloading', 503],
  ['core.guard-down', 503],
  ['core.timed-out', 504],
]);

/** Any other refusal is the game's: the request was valid, but the state of the world does not allow it. */
const REFUSED_BY_THE_GAME = 409;

export function answer(
  { statuses }: GatewayParts,
  reply: FastifyReply,
  outcome: Outcome,
): FastifyReply {
  const status = outcome.ok
    ? 200
    : (STATUSES.get(outcome.code) ?? statuses.get(outcome.code)?.status ?? REFUSED_BY_THE_GAME);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  return reply.code(status).header('cache-control', 'no-store').send(outcome);
}

/** Gives every error, the framework's own too, the shape of an answer. */
export function errorAnswerer(
  parts: GatewayParts,
): (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => void {
  return (error, { headers, method, routeOptions }, reply) => {
    const what = `The route ${method} ${routeOptions.url ?? ''}`;
    answer(
      parts,
      reply,
      parts.callers.failure(asRefusal(error, routeOptions.bodyLimit), what, headers),
    );
  };
}

function asRefusal(error: FastifyError, limit: number): Error {
  const { statusCode = 500, message } = error;
  if (statusCode === 413) return new Refusal(GatewayMessages.tooLarge({ limit }));
  return statusCode < 500 ? new Refusal(GatewayMessages.malformed({ details: message })) : error;
}

/** Gives nothing for an empty body. */
export function parseJson(body: Buffer): unknown {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(body);
    return text.trim() ? JSON.parse(text) : undefined;
  } catch (error) {
    const details =
      error instanceof SyntaxError
        ? `Its body is not JSON: ${error.message}`
        : 'Its body is not UTF-8 text.';
    throw new Refusal(GatewayMessages.malformed({ details }));
  }
}

/** Reads every body as JSON, since `curl -d` labels its body as a form unless told otherwise. */
export function readBodiesAsJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request: FastifyRequest, body: Buffer) =>
    Promise.resolve(body).then(parseJson),
  );
}

export function noRoute({ method, url }: FastifyRequest): Refusal {
  const route = `${method} ${url.replace(/\?.*/, '').slice(0, 200)}`;
  return new Refusal(GatewayMessages.noRoute({ route }));
}
