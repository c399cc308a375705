import { z } from 'zod';
import type { Problem } from '../bad-input.ts';
import { formatPath, isList, type Path } from '../json.ts';
import { suggest } from '../suggest.ts';
import { problemAt, type SourceDocument } from './document.ts';
import { booleanOf, shapeOf, walk, type Shape } from './shape.ts';

/** Where a number belongs, quotes around one change nothing. */
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

const ABSENT = new Map<unknown, string>([
  [undefined, 'is required, but missing'],
  [null, 'has no value'],
]);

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
  /** The paths whose problem is known better than the schema can say. */
  const explained = new Set<string>();
  const known = walk(value, shapeOf(schema), at, {
    unknownKey(key, valid, path) {
      problems.push(problemAt(document, path, `unknown name.${suggest(key, valid)}`));
    },
    leaf(part, shape, path) {
      const misreading = whyMisread(part, shape, document.spellingOf?.(path));
      if (misreading) {
        explained.add(formatPath(path));
        problems.push(problemAt(document, path, misreading));
      }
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
      if (shape.type === 'boolean') return booleanOf(part) ?? part;
      return isNumber(shape) && PLAIN_NUMBER.test(part) ? Number(part) : part;
    },
  });

  const result = schema.safeParse(known, {
    error: ({ code, input }) => (code === 'invalid_type' ? ABSENT.get(input) : undefined),
  });
  for (const issue of result.error?.issues ?? []) {
    if (explained.has(formatPath([...at, ...issue.path]))) continue;
    const { message } = (issue.code === 'invalid_key' && issue.issues[0]) || issue;
    problems.push(problemAt(document, [...at, ...issue.path], message));
  }
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { value: problems.length ? undefined : result.data, problems, references };
}

const isNumber = ({ type }: Shape): boolean => type === 'number' || type === 'integer';

/** Explains a value that YAML reads otherwise than a person does. */
function whyMisread(part: unknown, shape: Shape, spelling?: string): string | undefined {
  if (part === null && shape.type === 'string' && spelling && /^#\w/.test(spelling)) {
    const [word = ''] = spelling.split(' ');
    return `has no value, because in YAML a # starts a comment. Put it in quotes: '${word}'`;
  }
  const typed = typeof part === 'string' ? part : spelling;
  if (shape.type === 'integer' && typed && /^-?[1-9]\d{0,2}([.,' ]\d{3})+$/.test(typed))
    return 'expected a whole number, with nothing between its digits';
  return undefined;
}

function fromText(text: string, shape: Shape): unknown {
  if (shape.type === 'boolean') return z.stringbool().safeParse(text).data ?? text;
  return isNumber(shape) && text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
}
