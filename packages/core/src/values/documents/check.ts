import { z } from 'zod';
import type { Problem } from '../bad-input.ts';
import { isList, type Path } from '../json.ts';
import { suggest } from '../suggest.ts';
import { problemAt, type SourceDocument } from './document.ts';
import { shapeOf, walk, type Shape } from './shape.ts';

/** Where a number belongs, quotes around one change nothing. */
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

/** A part that names an entry of a content kind. */
export interface Reference {
  readonly kind: string;
  readonly id: string;
  readonly path: Path;
}

/** Gives the URL to put in the place of a file's name, or a problem. With neither, the field is left empty. */
type AssetResolver = (
  name: string,
  kind: 'picture' | 'sound',
) => { readonly url?: string; readonly problem?: string };

export interface Checked<T> {
  /** Present only if there are no problems. */
  readonly value?: T;
  readonly problems: readonly Problem[];
  readonly references: readonly Reference[];
}

/**
 * Checks the part of a document at `at`, and finds every problem. An unknown key is a problem even
 * where the schema would drop it, since it is usually a misspelling.
 */
export function checkAgainst<T>(
  schema: z.ZodType<T>,
  document: SourceDocument,
  at: Path,
  value: unknown,
  resolveAsset?: AssetResolver,
): Checked<T> {
  const problems: Problem[] = [];
  const references: Reference[] = [];
  const known = walk(value, shapeOf(schema), at, {
    unknownKey(key, valid, path) {
      problems.push(problemAt(document, path, `unknown name.${suggest(key, valid)}`));
    },
    leaf(part, shape, path) {
      // A list whose last line has been deleted.
      if (part === null && isList(shape.default) && !shape.default.length) return [];
      if (typeof part !== 'string') return part;
      if (typeof shape.contentKind === 'string') {
        references.push({ kind: shape.contentKind, id: part, path });
      }
      if (resolveAsset && (shape.assetKind === 'picture' || shape.assetKind === 'sound')) {
        const { url, problem } = resolveAsset(part, shape.assetKind);
        if (problem === undefined) return url;
        problems.push(problemAt(document, path, problem));
      }
      if (document.isFromEnvironment?.(path)) return fromText(part, shape);
      return isNumber(shape) && PLAIN_NUMBER.test(part) ? Number(part) : part;
    },
  });

  const result = schema.safeParse(known, {
    error: ({ code, input }) =>
      code === 'invalid_type' && input === undefined ? 'is required, but missing' : undefined,
  });
  for (const issue of result.error?.issues ?? []) {
    const { message } = (issue.code === 'invalid_key' && issue.issues[0]) || issue;
    problems.push(problemAt(document, [...at, ...issue.path], message));
  }
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { value: problems.length ? undefined : result.data, problems, references };
}

const isNumber = ({ type }: Shape): boolean => type === 'number' || type === 'integer';

function fromText(text: string, shape: Shape): unknown {
  if (shape.type === 'boolean') return z.stringbool().safeParse(text).data ?? text;
  return isNumber(shape) && text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
}
