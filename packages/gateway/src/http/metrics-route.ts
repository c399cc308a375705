import type { IncomingMessage } from 'node:http';
import { Permissions } from '@applejack/core';
import { ViewCharts } from '@applejack/protocol';
import type { FastifyInstance } from 'fastify';
import { bearerToken, preferredLocale } from '../callers.ts';
import { originOf } from '../origin.ts';
import type { GatewayParts } from '../parts.ts';

const FORWARDING_HEADER = /forwarded|^via$|-ip$/;
const LOOPBACK_HOST = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/i;

function isUnforwardedLoopback({ socket, headers }: IncomingMessage): boolean {
  return (
    originOf({ ip: socket.remoteAddress }).isLocal &&
    !Object.keys(headers).some((name) => FORWARDING_HEADER.test(name))
  );
}

/** Serves `/metrics` to programs on this machine, and to bearers who may see the console's charts. */
export function addMetricsRoute(
  app: FastifyInstance,
  { callers, kernel, metrics }: GatewayParts,
): void {
  const permissions = kernel.services.getRequiredService(Permissions);
  /** Behind a proxy that adds no header, anyone could send `Host: localhost` and look direct. */
  let hasSilentProxy = false;

  app.addHook('onRequest', ({ raw }, _reply, done) => {
    hasSilentProxy ||=
      !LOOPBACK_HOST.test(raw.headers.host ?? 'localhost') && isUnforwardedLoopback(raw);
    done();
  });

  app.get('/metrics', async ({ headers, raw }, reply) => {
    // By default nginx adds no header and rewrites the Host, but it speaks HTTP/1.0.
    const isDirect = !hasSilentProxy && raw.httpVersion !== '1.0' && isUnforwardedLoopback(raw);
    if (!isDirect) {
      const actor = await callers.identify(bearerToken(headers), preferredLocale(headers));
      permissions.require(actor, ViewCharts);
    }
    return reply
      .type(metrics.contentType)
      .header('cache-control', 'no-store')
      .send(await metrics.metrics());
  });
}
