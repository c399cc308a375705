import { FRAMEWORK_VERSION, type RouteMethod } from '@applejack/core';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { METHODS, type Operation } from '../operations.ts';
import { jsonSchemaOf } from '../json-schema.ts';

/** The document follows plugins as they come and go, but anyone may ask, so it is cached briefly. */
const CACHE_MS = 500;

const Refused = z.object({ ok: z.literal(false), code: z.string(), message: z.string() });

interface Route {
  readonly method: RouteMethod;
  readonly url: string;
  readonly operations: (method: RouteMethod) => readonly Operation[];
}

/** Serves an OpenAPI 3.1 document of every route that is added to `app` from here on. */
export function addOpenApiRoute(app: FastifyInstance): void {
  const routes: Route[] = [];
  let cached = { text: '', madeAtMs: -Infinity };

  app.addHook('onRoute', ({ method: methods, url, config: { operations } = {} }) => {
    if (!operations) throw new Error(`The route ${url} needs config.operations, for OpenAPI.`);
    for (const method of METHODS)
      if ([methods].flat().includes(method)) routes.push({ method, url, operations });
  });

  const operation = {
    id: 'openapi',
    description: 'This document',
    isPublic: true,
    responses: { 200: 'An OpenAPI 3.1 document' },
  };
  app.get('/api/openapi.json', { config: { operations: () => [operation] } }, (_request, reply) => {
    if (performance.now() - cached.madeAtMs > CACHE_MS)
      cached = { text: JSON.stringify(describeApi(routes)), madeAtMs: performance.now() };
    return reply.type('application/json').send(cached.text);
  });
}

function describeApi(routes: readonly Route[]): object {
  const schemas: Record<string, object> = {};

  // As a component, a recursive schema has an address that its own references can start from.
  const json = (
    name: string,
    schema: z.ZodType,
    io: Parameters<typeof jsonSchemaOf>[1],
  ): object => {
    const address = `#/components/schemas/${name}`;
    if (!(name in schemas)) {
      const text = JSON.stringify({ ...jsonSchemaOf(schema, io), $schema: undefined });
      schemas[name] = z
        .looseObject({})
        .parse(JSON.parse(text.replaceAll('"$ref":"#', `"$ref":"${address}`)));
    }
    return { content: { 'application/json': { schema: { $ref: address } } } };
  };
  const refused = { description: 'A refusal', ...json('refusal', Refused, 'output') };

  const describe = (method: RouteMethod, operation: Operation): object => {
    const { id, schemaId = id, permission, input, output = z.void(), responses } = operation;
    const { properties = {}, required = [] } = input ? jsonSchemaOf(input, 'input') : {};
    const query = Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    }));
    const isGet = method === 'GET';
    const io = operation.ignoresUnknownFields ? 'input' : 'strict input';
    const value = output.type === 'void' ? z.null() : output;
    const done = z.object({ ok: z.literal(true), value });
    return {
      operationId: id,
      summary: operation.description,
      description: permission && `Needs the permission ${permission.name}.`,
      security: operation.isPublic ? [] : undefined,
      parameters:
        input && isGet ? [...query, ...(operation.parameters ?? [])] : operation.parameters,
      requestBody:
        input && !isGet
          ? { required: required.length > 0, ...json(`${schemaId}.input`, input, io) }
          : undefined,
      responses: responses
        ? Object.fromEntries(
            Object.entries(responses).map(([status, description]) => [status, { description }]),
          )
        : {
            200: { description: 'Done', ...json(`${schemaId}.answer`, done, 'output') },
            default: refused,
          },
    };
  };

  const paths: Record<string, object> = {};
  for (const { method, url, operations } of routes) {
    for (const operation of operations(method)) {
      const { path = url, sharedParameters: parameters } = operation;
      paths[path] = {
        ...paths[path],
        [method.toLowerCase()]: describe(method, operation),
        parameters,
      };
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Applejack', version: FRAMEWORK_VERSION },
    security: [{ bearer: [] }],
    paths,
    components: { schemas, securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
  };
}
