import type { Permission, RouteMethod } from '@applejack/core';
import type { z } from 'zod';

export const METHODS: readonly RouteMethod[] = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];

/** One method of one path, as OpenAPI lists it. */
export interface Operation {
  readonly id: string;
  /** Names its schemas, where operations share them. The default is the id. */
  readonly schemaId?: string;
  /** The default is the route's own URL. */
  readonly path?: string;
  readonly description?: string;
  readonly permission?: Permission;
  readonly isPublic?: boolean;
  /** The body or, for a `GET`, the query string. */
  readonly input?: z.ZodType;
  /** Whether the body may have fields that `input` lacks. */
  readonly ignoresUnknownFields?: boolean;
  /** The value of an `{ ok: true, value }` answer. */
  readonly output?: z.ZodType;
  /** Descriptions by status, for a route that answers in another shape. */
  readonly responses?: Readonly<Record<string, string>>;
  /** OpenAPI parameter objects, for this method and for every method of its path. */
  readonly parameters?: readonly object[];
  readonly sharedParameters?: readonly object[];
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** What the route serves right now. The gateway refuses to add a route that does not say. */
    readonly operations?: (method: RouteMethod) => readonly Operation[];
  }
}
