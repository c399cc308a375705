import type { z } from 'zod';
import type { JournalQuery } from '../../api/history.ts';
import type { Actor } from '../../values/actor.ts';
import type { Frozen } from '../../values/json.ts';
import type { JournalEntry } from '../../values/ports.ts';
import type { Privacy } from './privacy.ts';

/** These hold copies of commands' answers and of other facts, whoever those were for. */
const UNSHOWN_FACTS = new Set(['core.answered']);
const UNSHOWN_TABLES = new Set(['core.outbox', 'core.receipts']);

/** A journal entry as one reader may see it. */
export interface Redacted {
  readonly shown: Frozen<z.input<typeof JournalQuery.output>['entries'][number]>;
  /** The same in the journal's own form, for a search to match. */
  readonly searchable: JournalEntry;
  readonly revealsPrivate: boolean;
}

/** With no reader, every private fact is hidden. Gives `undefined` if nothing is left of the entry. */
export function redact(
  entry: JournalEntry,
  privacy: Privacy,
  reader: Actor | undefined,
): Redacted | undefined {
  const facts = entry.facts
    .filter(([event]) => !UNSHOWN_FACTS.has(event))
    .map((fact) => ({ fact, access: privacy.accessTo(fact, reader) }));
  // The rows that were written with a private fact are likely to repeat it.
  const changes = facts.some(({ access }) => access === 'denied')
    ? []
    : entry.changes.filter(([table]) => !UNSHOWN_TABLES.has(table));
  if (!facts.length && !changes.length) return undefined;

  return {
    revealsPrivate: facts.some(({ access }) => access === 'granted'),
    searchable: {
      ...entry,
      changes,
      facts: facts.map(({ fact, access }) => (access === 'denied' ? [fact[0], null] : fact)),
    },
    shown: {
      ...entry,
      changes: changes.map(([table, id, row]) => ({ table, id, row })),
      facts: facts.map(({ fact: [event, payload], access }) =>
        access === 'denied' ? { event, payload: null, isHidden: true } : { event, payload },
      ),
    },
  };
}
