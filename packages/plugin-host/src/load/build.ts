import { createHash } from 'node:crypto';
import type { SourceDocument } from '@applejack/core';
import type { Asset, Catalogue } from '@applejack/core/host';
import { z } from 'zod';
import type { Compiled } from './bundle.ts';
import type { ClientBundle } from './client-code.ts';

/** All that one version of a plugin needs to run without its files. */
export interface Build extends Compiled {
  readonly content: readonly SourceDocument[];
  readonly catalogues: readonly Catalogue[];
  readonly client?: ClientBundle | undefined;
  /** Too large to store with the rest, and no part of its version. */
  readonly assets?: readonly Asset[];
}

const Document = z.object({ file: z.string(), value: z.unknown() });

/** A build as JSON, which has lost its documents' line numbers. */
export const Build: z.ZodType<Build> = z.object({
  code: z.string(),
  sourceMap: z.string(),
  content: z.array(Document),
  catalogues: z.array(z.object({ locale: z.string(), document: Document })),
  client: z.object({ script: z.string(), style: z.string().optional() }).optional(),
});

export function versionOf({ code, sourceMap, content, catalogues, client }: Build): string {
  const documents = [...content, ...catalogues.map(({ document }) => document)];
  const parts = [code, sourceMap, documents.map(({ file, value }) => [file, value])];
  if (client) parts.push(client.script, client.style ?? '');
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}
