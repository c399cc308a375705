import type { Actor } from '@applejack/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { bearerToken, preferredLocale } from '../callers.ts';
import type { GatewayParts } from '../parts.ts';
import { answer } from './answers.ts';

interface PluginRoute {
  Params: { id: string; '*'?: string };
  Body: Buffer | undefined;
}

/** Serves `/api/plugins/<id>/…`. Bodies are passed on as they came, so that signatures can be checked. */
export async function addPluginRoutes(
  app: FastifyInstance,
  { callers, kernel }: GatewayParts,
): Promise<void> {
  /** A webhook may send a bearer token of its own, which is the plugin's to judge. */
  const actorOf = ({ headers }: FastifyRequest): Promise<Actor | undefined> =>
    callers.recognise(bearerToken(headers), preferredLocale(headers));

  await app.register((routes, _options, done) => {
    routes.removeAllContentTypeParsers();
    routes.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => {
      parsed(null, body);
    });

    for (const url of ['/api/plugins/:id', '/api/plugins/:id/*']) {
      routes.all<PluginRoute>(url, async (request, reply) => {
        const { method, params, body = Buffer.alloc(0) } = request;
        const outcome = await kernel.route(params.id, {
          method: method === 'HEAD' ? 'GET' : method,
          path: `/${params['*'] ?? ''}`,
          query: Object.fromEntries(new URLSearchParams(/\?.*/s.exec(request.url)?.[0])),
          headers: Object.fromEntries(
            Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
          ),
          body,
          text: body.toString(),
          actor: await actorOf(request),
        });
        if (!outcome.ok) return answer(reply, outcome);

        const { status = 200, headers = {}, json, text = '' } = outcome.value;
        reply
          .code(status)
          .type(json === undefined ? 'text/plain; charset=utf-8' : 'application/json');
        return reply
          .header('cache-control', 'no-store')
          .headers(headers)
          .send(json === undefined ? text : JSON.stringify(json));
      });
    }
    done();
  });
}
