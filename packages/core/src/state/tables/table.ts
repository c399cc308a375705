import type { Row, Table, TableDefinition } from '../../api/tables.ts';
import type { Scope } from '../../runtime/scope.ts';
import type { Frozen } from '../../values/json.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import type { Transactions } from '../transactions.ts';
import type { RowIndex } from './row-index.ts';
import { toStoredRow } from './rows.ts';
import type { TableData } from './table-data.ts';

/** The typed handle that a table's owner holds. The table's indexes must have been built. */
export function tableFor<R extends Row, I extends string>(
  scope: Scope,
  { name, row: schema }: TableDefinition<R, I>,
  data: TableData,
  transactions: Transactions,
): Table<R, I> {
  const indexes = new Map(data.indexes.map((index) => [index.name.slice(name.length + 1), index]));
  const indexNamed = (index: string): RowIndex => {
    const found = indexes.get(index);
    if (found) return found;
    throw new Error(`${name} has no index "${index}". Add it under indexes in defineTable.`);
  };
  /** Otherwise a row given in place of its id would simply match nothing. */
  const keyFor = <K>(method: string, key: K): K => {
    if (typeof key !== 'object' || key === null) return key;
    throw new TypeError(
      `${scope.id} gave ${name}.${method} an object as its id or key, which is a string or a number.`,
    );
  };
  const writing = `write to ${name}`;

  return {
    get: (id) => uncheckedCast(data.get(keyFor('get', id))),
    all: () => uncheckedCast(data.all()),
    size: () => data.size(),
    find: (index, key) => uncheckedCast(data.find(indexNamed(index), keyFor('find', key))),
    findOne: (index, key) => uncheckedCast(data.find(indexNamed(index), keyFor('findOne', key))[0]),
    count: (index, key) => indexNamed(index).count(keyFor('count', key)),
    keys: (index) => data.keys(indexNamed(index)),
    put(value): Frozen<R> {
      scope.assertOpen(writing);
      const row = toStoredRow(name, schema, value);
      transactions.write(data, row.id, row);
      return uncheckedCast(row);
    },
    delete(id): boolean {
      scope.assertOpen(writing);
      const wasThere = data.peek(keyFor('delete', id)) !== undefined;
      transactions.write(data, id, undefined);
      return wasThere;
    },
  };
}
