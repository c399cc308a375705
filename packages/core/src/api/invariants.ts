import type { Frozen } from '../values/json.ts';
import type { EventDefinition, PayloadOf } from './events.ts';
import { defineRegistry } from './registries.ts';
import type { Row, TableDefinition } from './tables.ts';

/** One journal entry, as an invariant sees it. */
export interface Commit {
  /** The payloads of its facts of one kind, in order. */
  facts<E extends EventDefinition>(event: E): readonly PayloadOf<E>[];
  /** Each row of a table that it changed. A side is absent if the row was made or deleted. */
  changes<R extends Row, I extends string>(
    table: TableDefinition<R, I>,
  ): readonly { readonly before?: Frozen<R>; readonly after?: Frozen<R> }[];
}

/** Something that always holds. `applejack verify` checks it. Each method may only read, and gives what is wrong. */
export interface Invariant {
  readonly name: string;
  /** Looks at the world as it stands. It may read whole tables. */
  checkState?(): Iterable<string>;
  /** Looks at one past commit, and at nothing else. */
  checkCommit?(commit: Commit): Iterable<string>;
}

/** Where modules and plugins state what must always hold of their tables. */
export const Invariants = defineRegistry<Invariant>('core.invariants', {
  keyOf: ({ name }) => name,
});
