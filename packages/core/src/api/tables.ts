import type { z } from 'zod';
import type { Frozen, JsonObject } from '../values/json.ts';
import type { Synchronous } from '../values/synchronous.ts';
import { defineService } from './services.ts';

/** What every row has. */
export interface Row {
  readonly id: string;
}

/** What an index finds rows by. */
export type IndexKey = string | number;

/** Gives a row's key, from the row alone. A row with no key is left out of the index. */
type KeyOf<R> = (row: Frozen<R>) => IndexKey | null | undefined;

/** Gives a row's key. In a unique index, no two rows may have the same. */
export type Index<R> = KeyOf<R> | { readonly key: KeyOf<R>; readonly unique: boolean };

/** Takes a row one version forward, keeping its id. Returning null deletes it. */
export type Migration = (row: JsonObject) => JsonObject | null;

/** A table's name, the schema of its rows, its indexes and its migrations. */
export interface TableDefinition<R extends Row = Row, I extends string = never> {
  readonly name: string;
  readonly row: z.ZodType<R>;
  readonly indexes?: Readonly<Record<I, Index<R>>>;
  /** Append only: a table's version is the length of this list. */
  readonly migrations?: readonly Migration[];
}

/** The type of a table's rows. */
export type RowOf<D> = D extends { readonly row: z.ZodType<infer R> } ? Frozen<R> : never;

/** What `store.open` returns for a definition. */
export type TableOf<D> = D extends TableDefinition<infer R, infer I> ? Table<R, I> : never;

/** Defines a table, which only its owner can open. */
export function defineTable<R extends Row, I extends string = never>(
  definition: TableDefinition<R, I>,
): TableDefinition<R, I> {
  return Object.freeze({ ...definition });
}

/** An open table. Lists of rows come in order of id. Writes need a transaction. */
export interface Table<R extends Row, I extends string = never> {
  get(id: string): Frozen<R> | undefined;
  /** Stores a frozen copy, and returns it. */
  put(row: Frozen<R>): Frozen<R>;
  /** Returns whether there was such a row. */
  delete(id: string): boolean;
  all(): Frozen<R>[];
  size(): number;
  find(index: I, key: IndexKey): Frozen<R>[];
  /** The first row that `find` would give. */
  findOne(index: I, key: IndexKey): Frozen<R> | undefined;
  count(index: I, key: IndexKey): number;
  /** The keys that at least one row has, in order. */
  keys(index: I): IndexKey[];
}

/** Tables and transactions. */
export interface Store {
  /** Opens one of the caller's own tables, migrating its rows if they are older. */
  open<R extends Row, I extends string = never>(table: TableDefinition<R, I>): Table<R, I>;
  /** Runs `change` whole or not at all. Inside another transaction it is a savepoint. */
  transact<T>(reason: string, change: () => Synchronous<T>): T;
  /** Runs `effect` once the current transaction commits, or now if there is none. */
  afterCommit(effect: () => unknown): void;
  /** Resolves once all that has been committed so far is on disk, or to false if it never will be. */
  durable(): Promise<boolean>;
}
export const Store = defineService<Store>('Store');
