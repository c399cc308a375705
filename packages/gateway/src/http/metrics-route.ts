import type { IncomingMessage } from 'node:http';
import { ViewCharts } from '@applejack/console';
import { Permissions } from '@applejack/core';
import type { FastifyInstance } from 'fastify';
import { classifyAddress, isLoopbackHost } from '../addresses.ts';
import type { GatewayParts } from '../parts.ts';

const FORWARDING_HEADER = /forwarded|^via$|-ip$/;

function isUnforwardedLoopback({ socket, headers }: IncomingMessage): boolean {
  return (
    classifyAddress(socket.remoteAddress).isLocal &&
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
      isUnforwardedLoopback(raw) && !isLoopbackHost(raw.headers.host ?? 'localhost');
    done();
  });

  const operation = {
    id: 'metrics',
    description: 'Metrics. A direct caller on loopback needs no token',
    permission: ViewCharts,
    responses: { 200: "Prometheus's text format" },
  };
  app.get(
    '/metrics',
    { config: { operations: () => [operation] } },
    async ({ headers, raw }, reply) => {
      // By default nginx adds no header and rewrites the Host, but it speaks HTTP/1.0.
      const isDirect = !hasSilentProxy && raw.httpVersion !== '1.0' && isUnforwardedLoopback(raw);
      if (!isDirect) permissions.require(await callers.identify(headers), ViewCharts);
      return reply
        .type(metrics.contentType)
        .header('cache-control', 'no-store')
        .send(await metrics.metrics());
    },
  );
}
