import type { JournalEntry } from '@applejack/core/host';
import type { Sql } from './format.ts';
import { slices } from './slices.ts';

const TOPICS_A_PAGE = 2_000;
/** The most characters that a sequence number and its comma take. */
const NUMBER_SIZE = 17;

/** The sequence numbers of the entries that have a fact under each topic, in order. */
export type Topics = Map<string, number[]>;

export function collectTopics(topics: Topics, entries: readonly JournalEntry[]): void {
  for (const { sequence, facts } of entries) {
    for (const [, , filedUnder = []] of facts) {
      for (const topic of filedUnder) {
        const sequences = topics.get(topic);
        if (!sequences) topics.set(topic, [sequence]);
        else if (sequences.at(-1) !== sequence) sequences.push(sequence);
      }
    }
  }
}

/** One row a topic a checkpoint. A checkpoint that is taken again after a crash overwrites its own rows. */
export async function writeTopics(sql: Sql, topics: Topics): Promise<void> {
  const all = [...topics.keys()].sort().map((topic) => ({ topic, list: topics.get(topic) ?? [] }));
  for (const slice of slices(all, ({ topic, list }) => topic.length + list.length * NUMBER_SIZE)) {
    const rows = slice.map(({ topic, list }) => ({
      topic,
      first_sequence: list[0] ?? 0,
      last_sequence: list.at(-1) ?? 0,
      sequences: list.join(','),
    }));
    await sql
      .insertInto('topics')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['topic', 'first_sequence']).doUpdateSet((row) => ({
          last_sequence: row.ref('excluded.last_sequence'),
          sequences: row.ref('excluded.sequences'),
        })),
      )
      .execute();
  }
}

/** Deletes these topics' rows that end by `lastSequence`. It looks each up by its key, so the table's size does not matter. */
export async function deleteTopics(sql: Sql, topics: Topics, lastSequence: number): Promise<void> {
  for (const names of slices([...topics.keys()].sort(), ({ length }) => length)) {
    await sql
      .deleteFrom('topics')
      .where('topic', 'in', names)
      .where('first_sequence', '<=', lastSequence)
      .where('last_sequence', '<=', lastSequence)
      .execute();
  }
}

/** At least the last `limit` stored sequence numbers of a topic up to `lastSequence`, in any order. */
export async function readTopic(
  sql: Sql,
  topic: string,
  lastSequence: number,
  limit: number,
): Promise<number[]> {
  const rows = await sql
    .selectFrom('topics')
    .select('sequences')
    .where('topic', '=', topic)
    .where('first_sequence', '<=', lastSequence)
    .orderBy('first_sequence', 'desc')
    .limit(limit)
    .execute();
  const found: number[][] = [];
  for (let count = 0; count < limit && rows.length; count += found.at(-1)?.length ?? 0) {
    found.push(
      (rows.shift()?.sequences ?? '')
        .split(',')
        .map(Number)
        .filter((sequence) => sequence <= lastSequence),
    );
  }
  return found.flat();
}

/** The stored topics from `first` up to, but without, `end`. */
export async function* listTopics(sql: Sql, first: string, end: string): AsyncGenerator<string[]> {
  for (let after: string | undefined; ;) {
    const rows: { topic: string }[] = await sql
      .selectFrom('topics')
      .select('topic')
      .where('topic', after === undefined ? '>=' : '>', after ?? first)
      .where('topic', '<', end)
      .orderBy('topic')
      .limit(TOPICS_A_PAGE)
      .execute();
    if (!rows.length) return;
    after = rows.at(-1)?.topic;
    yield rows.map(({ topic }) => topic);
  }
}
