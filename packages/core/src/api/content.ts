import { z } from 'zod';
import type { Problem } from '../values/bad-input.ts';
import type { SourceDocument } from '../values/documents/document.ts';
import type { Frozen, Path } from '../values/json.ts';
import type { Release } from '../values/release.ts';
import { defineService } from './services.ts';

/** Reads files that have a format of their own, such as an editor's. */
export interface ContentReader {
  claims(document: SourceDocument): boolean;
  /**
   * Gives a claimed file's entries by id, or throws `BadInput`. `siblings` are all the files that
   * came with it, for formats in which one file names another.
   */
  read(
    document: SourceDocument,
    siblings: readonly SourceDocument[],
    context: {
      /** The URL of a picture whose path is written as `document.file` is, such as `content/tiles.png`. */
      readonly urlOf: (file: string) => string | undefined;
      /** Tells the owner of something that does not stop the file from being used. */
      readonly warn: (warning: Problem) => void;
    },
  ): Readonly<Record<string, unknown>>;
}

/** A kind of entry that owners write in files, under a top-level key of this name. */
export interface ContentKind<S extends z.ZodType<object> = z.ZodType<object>> {
  /** Its owner's id, or a name in its owner's namespace. */
  readonly name: string;
  readonly schema: S;
  readonly reader?: ContentReader;
}

/** Defines a kind of content. Its owner adds it with `content.provide`. */
export function defineContentKind<S extends z.ZodType<object>>(
  kind: ContentKind<S>,
): ContentKind<S> {
  return Object.freeze({ ...kind });
}

/** Entries of one kind, by id, that a module's code brings. */
export interface BuiltInContent {
  readonly kind: ContentKind;
  readonly entries: Readonly<Record<string, unknown>>;
}

/** Defines entries for a class's `static readonly content`. A town's files override them. */
export function defineContent<K extends ContentKind>(
  kind: K,
  entries: Readonly<Record<string, Frozen<z.input<K['schema']>>>>,
): BuiltInContent {
  return Object.freeze({ kind, entries });
}

/** An entry of a kind, with the id that it was filed under. */
export type EntryOf<K extends ContentKind> = Frozen<z.output<K['schema']>> & {
  readonly id: string;
};

/** The schema of a field that names an entry of a kind. One that names nothing is reported. */
export function reference(kind: ContentKind | string): z.ZodString {
  return z.string().meta({ contentKind: typeof kind === 'string' ? kind : kind.name });
}

/** How a kind's own check says what is wrong with an entry. Paths start at the entry. */
export interface ContentReport {
  problem(path: Path, message: string): void;
  /** The entry names something that is not there. If that is an absent plugin's, it goes inert. */
  missing(path: Path, name: string, known: readonly string[]): void;
  /** Checks a part against a schema that is only known at run time. Gives `undefined` on a problem. */
  against<T>(path: Path, value: unknown, schema: z.ZodType<T>): T | undefined;
}

/** The entries of one kind. It follows changes, so read it when needed and keep no copies. */
export interface ContentSet<T> {
  get(id: string): T | undefined;
  /** In order of id. */
  all(): readonly T[];
}

/** What the owner of a kind adds to its schema. Each method runs once all kinds have been read. */
export interface ContentRules<T> {
  /** Looks at each entry that fits the schema. */
  check?(entry: T, report: ContentReport): void;
  /** Ids that a `reference` may name though they are no entries, such as the places drawn on a map. */
  otherIds?(): readonly string[];
  /** Fields that are lists. An element that needs something which is switched off is left out, and its entry stays. */
  readonly optionalLists?: readonly string[];
  /** Each town has its own entries, as with places. So a plugin's entry that names a missing one goes inert, with a warning. */
  readonly variesByTown?: boolean;
}

/** What owners write in `content/`: items, jobs, and any kind that a module or plugin adds. */
export interface Content {
  /** Adds one of the caller's own kinds. */
  provide<K extends ContentKind>(kind: K, rules?: ContentRules<EntryOf<K>>): ContentSet<EntryOf<K>>;
  /** Reads any kind. */
  open<K extends ContentKind>(kind: K): ContentSet<EntryOf<K>>;
  /** Adds entries by id. A plugin's override a module's, and the town's override both. */
  add<K extends ContentKind>(
    kind: K,
    entries: Readonly<Record<string, Frozen<z.input<K['schema']>>>>,
  ): Release;
}
export const Content = defineService<Content>('Content');
