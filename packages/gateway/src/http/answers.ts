import { Refusal, type Outcome } from '@applejack/core';
import { MAX_MESSAGE_BYTES } from '@applejack/protocol';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { preferredLocale, type Callers } from '../callers.ts';
import { GatewayMessages } from '../messages.ts';

const STATUSES = new Map([
  ['core.invalid-input', 400],
  ['gateway.malformed', 400],
  ['gateway.unauthenticated', 401],
  ['accounts.wrong-credentials', 401],
  ['accounts.unknown-key', 404],
  ['gateway.needs-key', 400],
  ['core.forbidden', 403],
  ['accounts.banned', 403],
  ['accounts.outranked', 403],
  ['accounts.role-outranks', 403],
  ['accounts.beyond-you', 403],
  ['accounts.sign-up-closed', 403],
  ['accounts.town-full', 403],
  ['accounts.needs-invitation', 403],
  ['accounts.wrong-invitation', 403],
  ['accounts.wrong-reset', 403],
  ['accounts.wrong-password', 403],
  ['accounts.key-makes-key', 403],
  ['accounts.command-out-of-scope', 403],
  ['accounts.character-out-of-scope', 403],
  ['gateway.foreign-origin', 403],
  ['gateway.needs-account', 403],
  ['gateway.wrong-owner-code', 403],
  ['core.unknown-command', 404],
  ['core.unknown-view', 404],
  ['core.unknown-query', 404],
  ['core.unknown-panel', 404],
  ['core.unknown-route', 404],
  ['gateway.no-route', 404],
  ['gateway.too-large', 413],
  ['core.key-reused', 422],
  ['core.rate-limited', 429],
  ['characters.speaking-too-fast', 429],
  ['accounts.too-many-attempts', 429],
  ['core.internal', 500],
  ['accounts.busy', 503],
  ['core.busy', 503],
  ['gateway.too-many-connections', 503],
  ['core.unavailable', 503],
  ['core.locked', 503],
  ['core.reloading', 503],
  ['core.guard-down', 503],
  ['core.timed-out', 504],
]);

/** Any other refusal is the game's: the request was sound, but the state of the world says no. */
const REFUSED_BY_THE_GAME = 409;

export function answer(reply: FastifyReply, outcome: Outcome): FastifyReply {
  const status = outcome.ok ? 200 : (STATUSES.get(outcome.code) ?? REFUSED_BY_THE_GAME);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  return reply.code(status).header('cache-control', 'no-store').send(outcome);
}

/** Gives every error, the framework's own too, the shape of an answer. */
export function errorAnswerer(
  callers: Callers,
): (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => void {
  return (error, { headers, method, routeOptions }, reply) => {
    const what = `The route ${method} ${routeOptions.url ?? ''}`;
    answer(reply, callers.failure(asRefusal(error), what, preferredLocale(headers)));
  };
}

function asRefusal(error: FastifyError): Error {
  const { statusCode = 500, message } = error;
  if (statusCode === 413)
    return new Refusal(GatewayMessages.tooLarge({ limit: MAX_MESSAGE_BYTES }));
  return statusCode < 500 ? new Refusal(GatewayMessages.malformed({ details: message })) : error;
}

/** Reads every body as JSON, since `curl -d` labels its body as a form unless told otherwise. */
export function readBodiesAsJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body: Buffer, done) => {
    let value: unknown;
    try {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(body);
      value = text.trim() ? JSON.parse(text) : undefined;
    } catch (error) {
      const isSyntax = error instanceof SyntaxError;
      const details = isSyntax
        ? `Its body is not JSON: ${error.message}`
        : 'Its body is not UTF-8 text.';
      done(new Refusal(GatewayMessages.malformed({ details })));
      return;
    }
    done(null, value);
  });
}

export function refuseUnknownRoutes(app: FastifyInstance): void {
  app.setNotFoundHandler(({ method, url }) => {
    throw new Refusal(
      GatewayMessages.noRoute({ route: `${method} ${url.replace(/\?.*/, '').slice(0, 200)}` }),
    );
  });
}
