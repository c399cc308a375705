import { z } from 'zod';
import { checkAgainst, type Reference } from '../../values/documents/check.ts';
import { problemAt, suggest } from '../../values/documents/document.ts';
import { toError } from '../../runtime/faults.ts';
import { namespaceOf } from '../../runtime/scope.ts';
import { compareText, freezeDeeply, isRecord, type Path } from '../../values/json.ts';
import type { ContentReport, ContentRules } from '../../api/content.ts';
import { Findings, gather, type ContentLayer, type RawEntry, type Surroundings } from './gather.ts';

export interface Entry {
  readonly id: string;
}

interface Candidate {
  readonly raw: RawEntry;
  readonly references: Reference[];
  /** Absent once the entry is broken or inert. */
  entry: Entry | undefined;
}

export const Requires = z.array(z.string()).optional();

/** All content as it stands for one set of files, kinds and installed plugins. */
export class Edition {
  readonly findings = new Findings();
  readonly #around: Surroundings;
  readonly #kinds = new Map<string, Map<string, Candidate>>();
  readonly #otherIds = new Map<string, ReadonlySet<string>>();
  readonly #lists = new Map<string, readonly Entry[]>();
  /** The kinds whose other ids come from broken content, as places do from the map. */
  readonly #unknownIds = new Set<string>();
  /** Whether the running rule has looked for broken content. If so, what it misses may well be in that. */
  #hasMetBroken = false;

  constructor(layers: readonly ContentLayer[], around: Surroundings) {
    this.#around = around;
    for (const { name } of around.kinds) this.#kinds.set(name, new Map());
    for (const raw of gather(layers, around, this.findings)) {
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
    if (this.#unknownIds.has(kind)) return undefined;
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

  /** Runs each kind's check, which may read this edition, and follows the references. */
  crossCheck(rulesOf: (kind: string) => ContentRules<Entry> | undefined): void {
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
    this.#lists.clear();
  }

  #meetsBroken(rule: () => void): boolean {
    this.#hasMetBroken = false;
    rule();
    return this.#hasMetBroken;
  }

  #parse(raw: RawEntry): Candidate {
    const { kind, id, document, path } = raw;
    const candidate: Candidate = { raw, references: [], entry: undefined };
    const report = this.#reportFor(candidate);
    let fields = raw.value ?? {};
    if (isRecord(fields) && 'requires' in fields) {
      const { requires, ...rest } = fields;
      const absent = report
        .against(['requires'], requires, Requires)
        ?.find((each) => !this.#around.isInstalled(each));
      if (absent !== undefined) {
        this.findings.warnings.push(
          problemAt(document, path, `is inert, because ${absent} is not running`),
        );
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
    candidate.entry = undefined;
    if (owner && !this.#around.isInstalled(owner)) {
      this.findings.warnings.push(
        problemAt(document, path, `makes its entry inert, because ${owner} is not running`),
      );
    } else if (this.#around.isLenient) {
      this.findings.warnings.push(
        problemAt(
          document,
          path,
          `makes its entry inert, because nothing that is running has "${name}"`,
        ),
      );
    } else {
      this.findings.add(
        scope,
        problemAt(document, path, `there is no "${name}".${suggest(name, known)}`),
      );
    }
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
        else if (targets) {
          const known = this.writtenIds(reference.kind);
          if (known) this.#missing(candidate, reference.path, reference.id, known);
        } else this.#missing(candidate, reference.path, reference.kind, [...this.#kinds.keys()]);
      }
    }
    const unusable = candidates.filter(({ entry }) => !entry);
    for (const target of unusable) {
      for (const [referrer, { path, id }] of referrers.get(target) ?? []) {
        if (!referrer.entry) continue;
        referrer.entry = undefined;
        unusable.push(referrer);
        this.findings.warnings.push(
          problemAt(referrer.raw.document, path, `makes its entry inert, as "${id}" is`),
        );
      }
    }
  }
}
