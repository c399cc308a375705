import type { Actor } from '../values/actor.ts';
import type { Release } from '../values/release.ts';
import { defineService } from './services.ts';

/** The HTTP methods that a route can have. */
export type RouteMethod = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** An HTTP call to one of a plugin's routes. */
export interface RouteRequest {
  readonly method: string;
  /** What follows `/api/plugins/<id>`, with its first slash. */
  readonly path: string;
  readonly query: Readonly<Record<string, string>>;
  /** With lowercase names. */
  readonly headers: Readonly<Record<string, string>>;
  /** The body exactly as it came, for checking a signature. */
  readonly body: Uint8Array;
  /** The body as UTF-8. */
  readonly text: string;
  /** Present if the request carried a good bearer token. */
  readonly actor?: Actor;
  /** Where it came from, for limits by address. An IPv6 address is given as its /64. */
  readonly from?: { readonly address: string; readonly isLocal: boolean };
}

/** What a route answers. */
export interface RouteResponse {
  /** The default is 200. */
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly json?: unknown;
  /** Sent as plain text, unless `headers` gives another content type. */
  readonly text?: string;
}

/** The caller's own HTTP routes, under `/api/plugins/<its id>`, for webhooks and login callbacks. */
export interface Routes {
  /**
   * Anyone can call a route, so the handler checks who did. It may be async, has 30 seconds, and runs
   * in no transaction. A `Refusal` is answered as a command's is. A path that ends in `/*` takes all below it.
   */
  handle(
    method: RouteMethod,
    path: string,
    handler: (request: RouteRequest) => RouteResponse | Promise<RouteResponse>,
  ): Release;
}
export const Routes = defineService<Routes>('Routes');
