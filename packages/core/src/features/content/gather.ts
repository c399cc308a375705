import type { ContentKind, ContentRules } from '../../api/content.ts';
import { namespaceOf, type Scope } from '../../runtime/scope.ts';
import { BadInput, type Problem } from '../../values/bad-input.ts';
import { problemAt, type SourceDocument } from '../../values/documents/document.ts';
import { isRecord, type Path } from '../../values/json.ts';
import { suggest } from '../../values/suggest.ts';
import { toError } from '../../values/to-error.ts';
import type { AssetLibrary } from '../assets.ts';

/** Files, or entries from code, with one owner. The town's have a host's scope. */
export interface ContentLayer {
  readonly scope: Scope;
  readonly documents: readonly SourceDocument[];
}

/** An entry as it was written. */
export interface RawEntry {
  readonly kind: ContentKind;
  readonly id: string;
  readonly value: unknown;
  readonly scope: Scope;
  readonly document: SourceDocument;
  readonly path: Path;
}

/** A problem, with the owner of the file that has it. */
export interface OwnedProblem extends Problem {
  readonly scope: Scope;
}

/** Problems stop a start or a reload. Warnings are about what went inert. */
export class Findings {
  readonly problems: OwnedProblem[] = [];
  readonly warnings: Problem[] = [];
  /** The kinds that lack an entry because of one of the problems. */
  readonly brokenKinds = new Set<string>();

  add(scope: Scope, ...problems: readonly Problem[]): void {
    for (const problem of problems) this.problems.push({ ...problem, scope });
  }
}

export interface Absences {
  /** While a plugin is down, whatever is missing might be its, so that is a warning and no problem. */
  readonly isLenient: boolean;
  /** The modules and plugins that the owner has switched off. What needs them goes inert with no warning of its own. */
  readonly offIds: ReadonlySet<string>;
  /** The content files of those plugins. */
  readonly offDocuments: readonly SourceDocument[];
}

export interface ContentContext extends Absences {
  readonly kinds: readonly ContentKind[];
  readonly assets: Pick<AssetLibrary, 'inFile' | 'resolve'>;
  readonly rulesOf: (kind: string) => ContentRules<{ readonly id: string }> | undefined;
  isInstalled(moduleId: string): boolean;
}

export const ownerOfKind = (kind: string): string => namespaceOf(kind) || kind;

const ID = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,99}$/u;

const precedence = ({ isHost, isPlugin }: Scope): number => (isHost ? 2 : isPlugin ? 1 : 0);

/** Every entry of every layer, lowest precedence first. */
export function gather(
  layers: readonly ContentLayer[],
  context: ContentContext,
  findings: Findings,
): RawEntry[] {
  const entries: RawEntry[] = [];
  const seen = new Map<string, RawEntry>();
  const ordered = layers.toSorted(
    (a, b) => precedence(a.scope) - precedence(b.scope) || a.scope.rank - b.scope.rank,
  );
  for (const entry of ordered.flatMap((layer) => entriesOf(layer, context, findings))) {
    const { scope, kind, id, document, path } = entry;
    const key = JSON.stringify([scope.id, kind.name, id]);
    const first = seen.get(key);
    if (first) {
      const { file } = first.document;
      const { line } = problemAt(first.document, first.path, '');
      findings.add(
        scope,
        problemAt(document, path, `"${id}" is already defined in ${file}${line ? `:${line}` : ''}`),
      );
    } else if (!ID.test(id)) {
      findings.add(
        scope,
        problemAt(document, path, 'an id is up to 100 letters, digits, hyphens and dots'),
      );
    } else {
      seen.set(key, entry);
      entries.push(entry);
    }
  }
  return entries;
}

function entriesOf(
  { scope, documents }: ContentLayer,
  context: ContentContext,
  findings: Findings,
): RawEntry[] {
  return documents.flatMap((document) => {
    let kind: ContentKind | undefined;
    try {
      kind = context.kinds.find(({ reader }) => reader?.claims(document));
      if (!kind?.reader) return sectionsOf(scope, document, context, findings);
      const claimed = { kind, scope, path: [] };
      const urlOf = (file: string): string | undefined => context.assets.inFile(file)?.url;
      const warn = (warning: Problem): void => {
        findings.warnings.push(warning);
      };
      const entries = kind.reader.read(document, documents, { urlOf, warn });
      return Object.entries(entries).map(([id, value]) => ({
        ...claimed,
        id,
        value,
        document: { file: document.file, value },
      }));
    } catch (error) {
      if (kind) findings.brokenKinds.add(kind.name);
      const isBadInput = error instanceof BadInput;
      findings.add(
        scope,
        ...(isBadInput ? error.problems : [problemAt(document, [], toError(error).message)]),
      );
      return [];
    }
  });
}

function sectionsOf(
  scope: Scope,
  document: SourceDocument,
  context: ContentContext,
  findings: Findings,
): RawEntry[] {
  const names = context.kinds.map(({ name }) => name);
  const sections = document.value ?? {};
  if (!isRecord(sections)) {
    throw new BadInput([
      problemAt(document, [], `expected kinds of content at the top: ${names.join(', ')}`),
    ]);
  }
  return Object.entries(sections).flatMap(([name, section]) => {
    if (name === '$schema' || section === null || context.offIds.has(ownerOfKind(name))) return [];
    const kind = context.kinds.find((each) => each.name === name);
    const owner = namespaceOf(name);
    const at = (message: string): Problem => problemAt(document, [name], message);
    if (kind && isRecord(section)) {
      return Object.entries(section).map(([id, value]) => ({
        kind,
        id,
        value,
        scope,
        document,
        path: [name, id],
      }));
    } else if (kind) {
      findings.add(scope, at('expected entries by id, each as "its-id:" with its fields below'));
    } else if (owner && !context.isInstalled(owner)) {
      findings.warnings.push(at(`is inert, because ${owner} is not running`));
    } else if (context.isLenient) {
      findings.warnings.push(
        at(`is inert, because nothing that is running has this kind.${suggest(name, names)}`),
      );
    } else {
      findings.add(scope, at(`unknown kind of content.${suggest(name, names)}`));
    }
    return [];
  });
}
