import { BadInput } from '@applejack/core';
import type { JournalEntry, JournalFact, RowChange } from '@applejack/core/host';
import { DamageError, decodeEntries } from './encoding.ts';
import { createEntryParts, type Sql, type Tables } from './format.ts';
import { readPages } from './pages.ts';
import { slices } from './slices.ts';

/** A run is otherwise a JSON array, so its text cannot begin like this. */
export const IN_PARTS = 'parts:';

/** PostgreSQL would take more, which could then be neither read into a string nor backed up. */
const MAX_PART_BYTES = 500_000_000;

/** Whether a run stands for one entry that is too large for a row, and is kept in `entry_parts`. */
export const isInParts = (run: Pick<Tables['journal'], 'entries'>): boolean =>
  run.entries.startsWith(IN_PARTS);

function* jsonLists(items: readonly (JournalFact | RowChange)[]): Generator<string> {
  function* texts(): Generator<string> {
    for (const item of items) yield JSON.stringify(item);
  }
  for (const slice of slices(texts(), ({ length }) => length, Infinity))
    yield `[${slice.join(',')}]`;
}

/** Each part is a run of one entry, which has some of the facts or some of the changes. */
function* partsOf({ facts, changes, ...rest }: JournalEntry): Generator<string> {
  const head = JSON.stringify(rest).slice(0, -1);
  yield `[${head},"facts":[],"changes":[]}]`;
  for (const list of jsonLists(facts)) yield `[${head},"facts":${list},"changes":[]}]`;
  for (const list of jsonLists(changes)) yield `[${head},"facts":[],"changes":${list}}]`;
}

/** Call it in the transaction that writes the run. Gives the run's text, and the size written. */
export async function writeParts(
  sql: Sql,
  entry: JournalEntry,
): Promise<{ text: string; size: number }> {
  await createEntryParts(sql);
  let [part, size] = [0, 0];
  for (const data of partsOf(entry)) {
    if (Buffer.byteLength(data) > MAX_PART_BYTES)
      throw new BadInput(
        `A row or a fact of ${entry.reason} has more than 500 MB, which cannot be stored.`,
      );
    await sql
      .insertInto('entry_parts')
      .values({ sequence: entry.sequence, part: ++part, data })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    size += data.length;
  }
  return { text: `${IN_PARTS}${part}`, size };
}

export async function readParts(
  sql: Sql,
  { last_sequence: sequence, entries }: Tables['journal'],
): Promise<{ entries: JournalEntry[]; size: number }> {
  const count = Number(entries.slice(IN_PARTS.length));
  const parts: JournalEntry[] = [];
  let size = 0;
  const range = { after: [sequence, 0], until: [sequence, count || 0] };
  for await (const page of readPages(sql, 'entry_parts', range)) {
    for (const { data } of page) {
      parts.push(...decodeEntries(data, sequence));
      size += data.length;
    }
  }
  const [first] = parts;
  if (!first || parts.length !== count)
    throw new DamageError(`a part of journal entry ${sequence} is missing`);
  const facts = parts.flatMap((part) => part.facts);
  return { entries: [{ ...first, facts, changes: parts.flatMap((part) => part.changes) }], size };
}
