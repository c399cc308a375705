import { BadInput } from '@applejack/core';
import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

/** The version of the tables below, and of the journal entries and rows in them. */
export const FORMAT_VERSION = 1;

export interface Tables {
  format: { version: number };
  /** Runs of consecutive entries, each as one JSON array. */
  journal: {
    last_sequence: number;
    first_sequence: number;
    world_time_ms: number;
    entries: string;
  };
  /** Every row as of `position.checkpoint_sequence`, or as some later entry left it. */
  checkpoint: { table_name: string; id: string; data: string };
  /** Which entries are filed under each topic of a history, as numbers joined with commas. */
  topics: { topic: string; first_sequence: number; sequences: string };
  /** One row. Its world time counts if no entry follows `time_sequence`. */
  position: { checkpoint_sequence: number; time_sequence: number; world_time_ms: number };
  accounts: { id: string; name: string; name_key: string };
  identities: {
    provider: string;
    subject: string;
    account_id: string;
    password_hash: string | null;
  };
  tokens: { hash: string; account_id: string; expires_at_ms: number };
  /** API keys, invitations and password resets. */
  codes: { hash: string; kind: string; subject: string; expires_at_ms: number | null };
}

export type Sql = Kysely<Tables>;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().primaryKey();
const account = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('accounts.id');

/** Gives false for an empty database. Throws, having only read, if this code cannot use it. */
export async function hasFormat(sql: Sql, name: string): Promise<boolean> {
  const tables = await sql.introspection.getTables();
  if (!tables.length) return false;
  const isOurs = tables.some((table) => table.name === 'format');
  const stored = isOurs
    ? await sql.selectFrom('format').select('version').executeTakeFirst()
    : undefined;
  if (!stored) throw new BadInput(`${name} is not an Applejack database. Nothing was changed.`);
  if (stored.version === FORMAT_VERSION) return true;
  throw new BadInput(
    `${name} has format version ${stored.version}, and this Applejack reads version ${FORMAT_VERSION}. ` +
      'Run the newer Applejack that wrote it, or restore a backup. Nothing was changed.',
  );
}

export async function createTables(sql: Sql): Promise<void> {
  await sql.transaction().execute(async (transaction) => {
    const { schema } = transaction;
    const statements = [
      schema.createTable('format').addColumn('version', 'integer', required),
      schema
        .createTable('journal')
        .addColumn('last_sequence', 'integer', key)
        .addColumn('first_sequence', 'bigint', required)
        .addColumn('world_time_ms', 'bigint', required)
        .addColumn('entries', 'text', required),
      schema
        .createTable('checkpoint')
        .addColumn('table_name', 'text', required)
        .addColumn('id', 'text', required)
        .addColumn('data', 'text', required)
        .addPrimaryKeyConstraint('checkpoint_key', ['table_name', 'id']),
      schema
        .createTable('topics')
        .addColumn('topic', 'text', required)
        .addColumn('first_sequence', 'bigint', required)
        .addColumn('sequences', 'text', required)
        .addPrimaryKeyConstraint('topics_key', ['topic', 'first_sequence']),
      schema
        .createTable('position')
        .addColumn('checkpoint_sequence', 'bigint', required)
        .addColumn('time_sequence', 'bigint', required)
        .addColumn('world_time_ms', 'bigint', required),
      schema
        .createTable('accounts')
        .addColumn('id', 'text', key)
        .addColumn('name', 'text', required)
        .addColumn('name_key', 'text', (column) => column.notNull().unique()),
      schema
        .createTable('identities')
        .addColumn('provider', 'text', required)
        .addColumn('subject', 'text', required)
        .addColumn('account_id', 'text', account)
        .addColumn('password_hash', 'text')
        .addPrimaryKeyConstraint('identities_key', ['provider', 'subject']),
      schema.createIndex('identities_by_account').on('identities').column('account_id'),
      schema
        .createTable('tokens')
        .addColumn('hash', 'text', key)
        .addColumn('account_id', 'text', account)
        .addColumn('expires_at_ms', 'bigint', required),
      schema.createIndex('tokens_by_account').on('tokens').column('account_id'),
      schema.createIndex('tokens_by_expiry').on('tokens').column('expires_at_ms'),
      schema
        .createTable('codes')
        .addColumn('hash', 'text', key)
        .addColumn('kind', 'text', required)
        .addColumn('subject', 'text', required)
        .addColumn('expires_at_ms', 'bigint'),
      schema.createIndex('codes_by_subject').on('codes').columns(['kind', 'subject']),
      transaction
        .insertInto('position')
        .values({ checkpoint_sequence: 0, time_sequence: 0, world_time_ms: 0 }),
      transaction.insertInto('format').values({ version: FORMAT_VERSION }),
    ];
    for (const statement of statements) await statement.execute();
  });
}
