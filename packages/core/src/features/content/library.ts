import { z } from 'zod';
import type { Content, ContentKind, ContentRules, ContentSet } from '../../api/content.ts';
import { ownedEntry } from '../../runtime/owned-entry.ts';
import type { Scope } from '../../runtime/scope.ts';
import type { StateParts } from '../../state/parts.ts';
import { Listener, Topic } from '../../state/tracking.ts';
import { BadInput, type Problem } from '../../values/bad-input.ts';
import type { SourceDocument } from '../../values/documents/document.ts';
import { editorSchema } from '../../values/documents/editor-schema.ts';
import type { Shape } from '../../values/documents/shape.ts';
import type { Release } from '../../values/release.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import type { AssetLibrary } from '../assets.ts';
import type { Absences, ContentLayer, OwnedProblem } from './gather.ts';
import { ContentSnapshot, Requires, type Entry } from './snapshot.ts';

interface Provided {
  readonly scope: Scope;
  readonly kind: ContentKind;
  readonly rules: ContentRules<Entry>;
}

type Parts = Pick<StateParts, 'running' | 'tracker'> & { readonly assets: AssetLibrary };

/** Holds the kinds and layers of content, and makes a new snapshot when it is next read after a change. */
export class ContentLibrary {
  readonly #parts: Parts;
  readonly #topic: Topic;
  readonly #provided = new Map<string, Provided>();
  readonly #layers = new Set<ContentLayer>();
  /** Notified of changes to what the checks read, such as a registry of effects. */
  readonly #observer = new Listener(() => {
    this.#invalidate();
  });
  #snapshot: ContentSnapshot | undefined;
  #absences: Absences = { isLenient: false, offIds: new Set(), offDocuments: [] };

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#topic = new Topic(parts.tracker);
  }

  bind(scope: Scope): Content {
    return {
      open: ({ name }) => this.#setOf(name),
      provide: (kind, rules = {}): ContentSet<never> => {
        const what = `The content kind ${kind.name}`;
        this.#provide({
          scope,
          kind: { ...kind, reader: ownedEntry(scope, what, kind.reader) },
          rules: uncheckedCast(ownedEntry(scope, what, rules)),
        });
        return this.#setOf(kind.name);
      },
      add: ({ name }, entries): Release => {
        const document = { file: `the code of ${scope.id}`, value: { [name]: entries } };
        const release = this.addLayer(scope, [document]);
        const problems = scope.isReady
          ? this.problems().filter(({ file }) => file === document.file)
          : [];
        if (!problems.length) return release;
        release();
        throw new BadInput(problems);
      },
    };
  }

  addLayer(scope: Scope, documents: readonly SourceDocument[]): Release {
    const layer = { scope, documents };
    const release = scope.own('content', documents.map(({ file }) => file).join(', '), () => {
      this.#layers.delete(layer);
      this.#invalidate();
    });
    this.#layers.add(layer);
    this.#invalidate();
    return release;
  }

  /** The JSON Schema of a content file. */
  schema(): Shape {
    const kinds = [...this.#provided.values()].map(({ kind: { name, schema } }) => {
      const entry =
        schema instanceof z.ZodObject ? schema.safeExtend({ requires: Requires }) : schema;
      return [name, z.record(z.string(), entry)] as const;
    });
    return editorSchema(Object.fromEntries(kinds), [...this.#absences.offIds]);
  }

  problems(): readonly OwnedProblem[] {
    return this.#current().findings.problems;
  }

  /** One for each entry that is inert. */
  warnings(): readonly Problem[] {
    return this.#current().findings.warnings;
  }

  get isLenient(): boolean {
    return this.#absences.isLenient;
  }

  setAbsences(absences: Absences): void {
    const summarise = ({ isLenient, offIds, offDocuments }: Absences): string =>
      JSON.stringify([isLenient, [...offIds], offDocuments]);
    if (summarise(absences) !== summarise(this.#absences)) this.#invalidate();
    this.#absences = absences;
  }

  /** All that a reference may name, with the entries that are inert or broken. Absent while a problem hides some. */
  writtenIds(kind: string): string[] | undefined {
    return this.#current().writtenIds(kind);
  }

  #provide(provided: Provided): void {
    const { scope, kind } = provided;
    if (kind.name !== scope.id) scope.assertOwnName('content kind', kind.name);
    if (this.#provided.has(kind.name)) {
      throw new Error(
        `${scope.id} provided the content kind ${kind.name} twice. Use content.open to read it.`,
      );
    }
    scope.own('content kind', kind.name, () => {
      this.#provided.delete(kind.name);
      this.#invalidate();
    });
    this.#provided.set(kind.name, provided);
    this.#invalidate();
  }

  #setOf<T>(kind: string): ContentSet<T> {
    return {
      get: (id) => uncheckedCast(this.#current().get(kind, id)),
      all: () => uncheckedCast(this.#current().all(kind)),
    };
  }

  #current(): ContentSnapshot {
    const { assets, running, tracker } = this.#parts;
    if (tracker.current?.observer !== this.#observer) this.#topic.read();
    return (
      this.#snapshot ??
      tracker.track(this.#observer, () => {
        const kinds = [...this.#provided.values()].map(({ kind }) => kind);
        const snapshot = new ContentSnapshot([...this.#layers], {
          ...this.#absences,
          kinds,
          assets,
          rulesOf: (kind): ContentRules<Entry> | undefined => this.#provided.get(kind)?.rules,
          isInstalled: (id): boolean => running.has(id),
        });
        this.#snapshot = snapshot;
        snapshot.crossCheck();
        return snapshot;
      })
    );
  }

  #invalidate(): void {
    this.#snapshot = undefined;
    this.#topic.changed();
  }
}
