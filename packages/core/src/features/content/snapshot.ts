import { z } from 'zod';
import type { ContentReport } from '../../api/content.ts';
import { namespaceOf } from '../../runtime/scope.ts';
import { checkAgainst, type Reference } from '../../values/documents/check.ts';
import { problemAt, type SourceDocument } from '../../values/documents/document.ts';
import {
  compareText,
  formatPath,
  freezeDeeply,
  isList,
  isRecord,
  type Path,
} from '../../values/json.ts';
import { suggest } from '../../values/suggest.ts';
import { toError } from '../../values/to-error.ts';
import {
  Findings,
  gather,
  ownerOfKind,
  type ContentContext,
  type ContentLayer,
  type RawEntry,
} from './gather.ts';

export interface Entry {
  readonly id: string;
}

interface Candidate {
  readonly raw: RawEntry;
  readonly references: Reference[];
  /** Absent once the entry is broken or inert. */
  entry: Entry | undefined;
  /** Whether it is inert because something is switched off. */
  isOff?: boolean;
}

export const Requires = z.array(z.string()).optional();

/** All content as it stands for one set of files, kinds and installed plugins. */
export class ContentSnapshot {
  readonly findings = new Findings();
  readonly #context: ContentContext;
  readonly #kinds = new Map<string, Map<string, Candidate>>();
  readonly #otherIds = new Map<string, ReadonlySet<string>>();
  readonly #lists = new Map<string, readonly Entry[]>();
  /** The elements of each entry's optional lists that need something which is switched off. */
  readonly #dropped = new Map<Candidate, Path[]>();
  /** The kinds whose other ids come from broken content, as places do from the map. */
  readonly #unknownIds = new Set<string>();
  /** Whether the running rule has looked for broken content. If so, what it misses may well be in that. */
  #hasMetBroken = false;

  constructor(layers: readonly ContentLayer[], context: ContentContext) {
    this.#context = context;
    for (const { name } of context.kinds) this.#kinds.set(name, new Map());
    for (const raw of gather(layers, context, this.findings)) {
      const candidate = this.#parse(raw);
      const candidates = this.#kinds.get(raw.kind.name);
      // An override that is broken or inert leaves what it would have overridden.
      if (candidate.entry || !candidates?.has(raw.id)) candidates?.set(raw.id, candidate);
    }
  }

  get(kind: string, id: string): Entry | undefined {
    const entry = this.#kinds.get(kind)?.get(id)?.entry;
    if (!entry) this.#hasMetBroken ||= this.findings.brokenKinds.has(kind);
    return entry;
  }

  /** All that a reference may name, with the entries that are inert or broken. Absent while a problem hides some. */
  writtenIds(kind: string): string[] | undefined {
    if (this.#unknownIds.has(kind) || this.#context.offIds.has(ownerOfKind(kind))) return undefined;
    return [...(this.#kinds.get(kind)?.keys() ?? []), ...(this.#otherIds.get(kind) ?? [])];
  }

  all(kind: string): readonly Entry[] {
    this.#hasMetBroken ||= this.findings.brokenKinds.has(kind);
    let list = this.#lists.get(kind);
    if (!list) {
      const entries = [...(this.#kinds.get(kind)?.values() ?? [])].flatMap(
        ({ entry }) => entry ?? [],
      );
      this.#lists.set(
        kind,
        (list = Object.freeze(entries.sort((a, b) => compareText(a.id, b.id)))),
      );
    }
    return list;
  }

  /** Runs each kind's check, which may read this snapshot, and follows the references. */
  crossCheck(): void {
    const { rulesOf } = this.#context;
    const candidates = [...this.#kinds.values()].flatMap((each) => [...each.values()]);
    for (const candidate of candidates) {
      const report = this.#reportFor(candidate);
      const { entry, raw } = candidate;
      try {
        if (entry) this.#meetsBroken(() => rulesOf(raw.kind.name)?.check?.(entry, report));
      } catch (error) {
        report.problem([], `could not be checked: ${toError(error).message}`);
      }
    }
    for (const kind of this.#kinds.keys()) {
      try {
        if (this.#meetsBroken(() => this.#otherIds.set(kind, new Set(rulesOf(kind)?.otherIds?.()))))
          this.#unknownIds.add(kind);
      } catch (error) {
        const message = `its otherIds threw: ${toError(error).message}`;
        this.findings.warnings.push({ file: `the kind ${kind}`, message });
      }
    }
    this.#followReferences(candidates);
    for (const candidate of this.#dropped.keys()) this.#dropElements(candidate);
    this.#lists.clear();
  }

  #meetsBroken(rule: () => void): boolean {
    this.#hasMetBroken = false;
    rule();
    return this.#hasMetBroken;
  }

  #parse(raw: RawEntry): Candidate {
    const { kind, id, path } = raw;
    const candidate: Candidate = { raw, references: [], entry: undefined };
    const report = this.#reportFor(candidate);
    let fields = raw.value ?? {};
    if (isRecord(fields) && 'requires' in fields) {
      const { requires, ...rest } = fields;
      const absent = report
        .against(['requires'], requires, Requires)
        ?.find((each) => !this.#context.isInstalled(each));
      if (absent !== undefined) {
        const cause = `is inert, because ${absent} is not running`;
        if (this.#context.offIds.has(absent)) candidate.isOff = true;
        else this.#makeInert(candidate, path, cause);
        return candidate;
      }
      fields = rest;
    }
    const value = report.against([], fields, kind.schema);
    candidate.entry = value && freezeDeeply({ ...value, id });
    return candidate;
  }

  #reportFor(candidate: Candidate): ContentReport {
    const { kind, scope, document, path: base } = candidate.raw;
    const markBroken = (): void => {
      candidate.entry = undefined;
      this.findings.brokenKinds.add(kind.name);
    };
    return {
      problem: (path, message): void => {
        markBroken();
        this.findings.add(scope, problemAt(document, [...base, ...path], message));
      },
      missing: (path, name, known): void => {
        if (!this.#hasMetBroken) this.#missing(candidate, [...base, ...path], name, known);
      },
      against: <T>(path: Path, part: unknown, schema: z.ZodType<T>): T | undefined => {
        const { value, problems, references } = checkAgainst(
          schema,
          document,
          [...base, ...path],
          part,
          (name, assetKind) => {
            const found = this.#context.assets.resolve(scope.id, name, assetKind);
            // A module has no folder, and a host need not supply its files.
            return 'problem' in found && !scope.isHost && !scope.isPlugin ? {} : found;
          },
        );
        this.findings.add(scope, ...problems);
        for (const reference of references) candidate.references.push(reference);
        if (problems.length) markBroken();
        return value;
      },
    };
  }

  #missing(candidate: Candidate, path: Path, name: string, known: readonly string[]): void {
    const { scope, document } = candidate.raw;
    const owner = namespaceOf(name);
    const hint = suggest(name, known);
    if (this.#context.offIds.has(owner)) this.#switchOff(candidate, path);
    else if (owner && !this.#context.isInstalled(owner))
      this.#makeInert(candidate, path, `makes its entry inert, because ${owner} is not running`);
    else if (this.#context.isLenient)
      this.#makeInert(
        candidate,
        path,
        `makes its entry inert, because nothing that is running has "${name}".${hint}`,
      );
    else {
      candidate.entry = undefined;
      this.findings.add(scope, problemAt(document, path, `there is no "${name}".${hint}`));
    }
  }

  #makeInert(candidate: Candidate, path: Path, cause: string): void {
    candidate.entry = undefined;
    this.findings.warnings.push(problemAt(candidate.raw.document, path, cause));
  }

  /** The part at `path` needs something that is switched off. That costs its element of an optional list, or else the entry. */
  #switchOff(candidate: Candidate, path: Path): void {
    const { kind, path: base } = candidate.raw;
    const element = path.slice(base.length, base.length + 2);
    if (this.#context.rulesOf(kind.name)?.optionalLists?.some((list) => list === element[0]))
      this.#dropped.set(candidate, [...(this.#dropped.get(candidate) ?? []), element]);
    else Object.assign(candidate, { entry: undefined, isOff: true });
  }

  #dropElements(candidate: Candidate): void {
    const { entry } = candidate;
    if (!entry) return;
    const dropped = new Set(this.#dropped.get(candidate)?.map(formatPath));
    const fields = Object.entries(entry).map(
      ([key, value]: [string, unknown]) =>
        [
          key,
          isList(value)
            ? value.filter((_, index) => !dropped.has(formatPath([key, index])))
            : value,
        ] as const,
    );
    candidate.entry = freezeDeeply({ ...Object.fromEntries(fields), id: entry.id });
  }

  /** Whether a reference names a kind or an entry of something that is switched off. */
  #isOff({ kind, id }: Reference): boolean {
    const { offIds, offDocuments } = this.#context;
    const has = ({ value }: SourceDocument): boolean =>
      isRecord(value) && isRecord(value[kind]) && Object.hasOwn(value[kind], id);
    return offIds.has(ownerOfKind(kind)) || offDocuments.some(has);
  }

  #followReferences(candidates: readonly Candidate[]): void {
    const referrers = new Map<Candidate, [Candidate, Reference][]>(
      candidates.map((each) => [each, []]),
    );
    for (const candidate of candidates) {
      for (const reference of candidate.references) {
        if (this.#otherIds.get(reference.kind)?.has(reference.id)) continue;
        const targets = this.#kinds.get(reference.kind);
        const target = targets?.get(reference.id);
        if (target) referrers.get(target)?.push([candidate, reference]);
        else if (this.#isOff(reference)) this.#switchOff(candidate, reference.path);
        else if (targets) {
          const known = this.writtenIds(reference.kind);
          const mayBeLacking =
            candidate.raw.scope.isPlugin && this.#context.rulesOf(reference.kind)?.variesByTown;
          if (known && mayBeLacking)
            this.#makeInert(
              candidate,
              reference.path,
              `makes its entry inert, because this town has no "${reference.id}".${suggest(reference.id, known)}`,
            );
          else if (known) this.#missing(candidate, reference.path, reference.id, known);
        } else this.#missing(candidate, reference.path, reference.kind, [...this.#kinds.keys()]);
      }
    }
    const unusable = new Set(candidates.filter(({ entry }) => !entry));
    for (const target of unusable) {
      for (const [referrer, { path, id }] of referrers.get(target) ?? []) {
        if (unusable.has(referrer)) continue;
        if (target.isOff) this.#switchOff(referrer, path);
        else this.#makeInert(referrer, path, `makes its entry inert, as "${id}" is`);
        if (!referrer.entry) unusable.add(referrer);
      }
    }
  }
}
