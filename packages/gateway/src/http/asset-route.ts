import { Refusal } from '@applejack/core';
import type { FastifyInstance } from 'fastify';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';

const HEADERS = {
  'cache-control': 'public, max-age=31536000, immutable',
  // An SVG that is opened by itself runs no script, loads nothing, and is not of the town's origin.
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
  'cross-origin-resource-policy': 'cross-origin',
};

/** Serves pictures, sounds and client code from the kernel's list. No part of a request ever reaches the disk. */
export function addAssetRoute(app: FastifyInstance, { kernel }: GatewayParts): void {
  const operation = {
    id: 'file',
    path: '/files/{name}',
    description: 'A picture, a sound or client code, at the URL that a view or a notice gave',
    isPublic: true,
    sharedParameters: [{ name: 'name', in: 'path', required: true, schema: { type: 'string' } }],
    responses: { 200: 'The file', 404: 'No file has this URL now' },
  };
  app.get<{ Params: { name: string } }>(
    '/files/:name',
    { config: { operations: () => [operation] } },
    (request, reply) => {
      const asset = kernel.asset(`files/${request.params.name}`);
      if (!asset) throw new Refusal(GatewayMessages.noFile());
      return reply.headers(HEADERS).type(asset.mediaType).send(asset.bytes);
    },
  );
}
