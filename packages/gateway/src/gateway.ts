import { fileURLToPath } from 'node:url';
import type { Kernel } from '@applejack/core/host';
import { MAX_MESSAGE_BYTES } from '@applejack/protocol';
import helmet from '@fastify/helmet';
import staticFiles from '@fastify/static';
import fastify, { type FastifyInstance } from 'fastify';
import { admitConnections, type ConnectionLimits } from './admission.ts';
import { Attendance } from './attendance.ts';
import { Callers } from './callers.ts';
import { errorAnswerer, readBodiesAsJson, refuseUnknownRoutes } from './http/answers.ts';
import { addGameRoutes } from './http/game-routes.ts';
import { addHealthRoute } from './http/health-route.ts';
import { addLoginRoutes } from './http/login-routes.ts';
import { addMetricsRoute } from './http/metrics-route.ts';
import { addPluginRoutes } from './http/plugin-routes.ts';
import { addRetryAfter } from './http/retry-after.ts';
import { addStatusRoutes } from './http/status-routes.ts';
import { WebSocketOnlyRequest } from './http/upgrades.ts';
import { createMetrics, type Readings } from './metrics.ts';
import { OwnerClaim } from './owner-claim.ts';
import type { GatewayParts } from './parts.ts';
import { addSocketRoute } from './socket/socket-route.ts';

/** What `startGateway` takes. */
export interface GatewayOptions extends Partial<ConnectionLimits> {
  readonly kernel: Kernel;
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** A bearer token with every permission, no character and no rate limit. */
  readonly adminToken?: string;
  /** The folder of the page to serve at `/`. */
  readonly webRoot?: URL | string;
  /** Other sites whose pages may open a socket. */
  readonly allowedOrigins?: readonly string[];
  /** How long a character with no socket stays after its last request. The default is 5 minutes. */
  readonly idleTimeoutMs?: number;
  /** Adds tick time, commit latency and the money supply to `/metrics`. */
  readonly readings?: Readings;
}

/** A gateway that is listening. */
export interface Gateway {
  readonly url: string;
  /** Makes its visitor the owner, while the town has none. */
  readonly ownerLink: string | undefined;
  /** Answers what is in flight, and closes every connection. Call it before `kernel.stop()`. */
  close(): Promise<void>;
}

const CLOSE_GRACE_MS = 2_000;
const REQUEST_DEADLINE_MS = 30_000;
const DEADLINE_CHECK_MS = 5_000;

/** Listens, or rejects with the system's error. Call `kernel.open()` as soon as it resolves. */
export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const { kernel, host, port, adminToken, idleTimeoutMs = 300_000 } = options;
  const parts: GatewayParts = {
    kernel,
    attendance: new Attendance(kernel, idleTimeoutMs),
    callers: new Callers(kernel, adminToken),
    metrics: createMetrics(kernel, options.readings),
    ownerClaim: new OwnerClaim(kernel.services),
  };
  const { maxConnections = 10_000, maxConnectionsPerAddress = 256, trustedProxies = [] } = options;
  const app = await buildApp(parts, options);
  const sockets = admitConnections(app, {
    maxConnections,
    maxConnectionsPerAddress,
    trustedProxies,
  });
  const close = async (): Promise<void> => {
    const grace = setTimeout(() => {
      for (const socket of sockets) socket.destroy();
    }, CLOSE_GRACE_MS);
    await app.close();
    clearTimeout(grace);
    parts.attendance.stop();
  };

  try {
    // For `localhost` fastify would open a second server, whose connections are not counted.
    const url = await app.listen({ host: host === 'localhost' ? '127.0.0.1' : host, port });
    return { url, ownerLink: parts.ownerClaim.link(url), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function buildApp(
  parts: GatewayParts,
  { webRoot, allowedOrigins = [], trustedProxies = [] }: GatewayOptions,
): Promise<FastifyInstance> {
  const answerError = errorAnswerer(parts.callers);
  const app = fastify({
    trustProxy: trustedProxies.length > 0 && [...trustedProxies],
    bodyLimit: MAX_MESSAGE_BYTES,
    requestTimeout: REQUEST_DEADLINE_MS,
    http: {
      IncomingMessage: WebSocketOnlyRequest,
      // Fastify leaves Node's minute for the headers, and Node gives a request the longer of the two.
      headersTimeout: REQUEST_DEADLINE_MS,
      connectionsCheckingInterval: DEADLINE_CHECK_MS,
    },
    frameworkErrors: answerError,
    // Its own refusal has another shape. What arrives while closing is served, or cut at the grace's end.
    return503OnClosing: false,
  });
  app.setErrorHandler(answerError);
  addRetryAfter(app);
  readBodiesAsJson(app);
  refuseUnknownRoutes(app);
  await addSocketRoute(app, parts, allowedOrigins);
  // A town on a home network is served over plain HTTP, so TLS is left to whatever stands in front.
  await app.register(helmet, {
    strictTransportSecurity: false,
    contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
  });
  addLoginRoutes(app, parts);
  addGameRoutes(app, parts);
  addHealthRoute(app, parts);
  addStatusRoutes(app, parts);
  addMetricsRoute(app, parts);
  await addPluginRoutes(app, parts);
  if (webRoot) {
    await app.register(staticFiles, {
      root: webRoot instanceof URL ? fileURLToPath(webRoot) : webRoot,
    });
    app.get('/admin', (_request, reply) => reply.sendFile('admin.html'));
    // The page's links are relative, so it has to be served from beside its assets.
    app.get('/admin/', (_request, reply) => reply.redirect('../admin'));
  }
  return app;
}
