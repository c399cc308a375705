import type { JournalEntry } from '../kernel/ports.ts';
import type { Runtime } from '../kernel/runtime.ts';
import type { Queries } from '../queries/contract.ts';
import { JournalQuery } from './contract.ts';

/** How text looks inside an entry's JSON. */
const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);

export function serveJournalSearch(
  queries: Queries,
  { host, journal }: Pick<Runtime, 'host' | 'journal'>,
): void {
  queries.handle(
    JournalQuery,
    async ({ input: { before, limit, mentioning, reason, sinceMs = -Infinity, untilMs } }) => {
      await journal.durable();
      const texts = [mentioning, reason].flatMap((text) =>
        text === undefined ? [] : inJson(text),
      );
      const lastSequence = before === undefined ? journal.sequence : Math.floor(Number(before));
      const { entries, nextSequence } = await host.storage.scan({ lastSequence, texts, untilMs });

      const matches = (entry: JournalEntry): boolean =>
        entry.realTimeMs >= sinceMs &&
        entry.realTimeMs <= (untilMs ?? Infinity) &&
        (reason === undefined || entry.reason === reason) &&
        (mentioning === undefined || JSON.stringify(entry).includes(inJson(mentioning)));
      const found = entries.filter(matches);
      const isPastStart = (entries.at(-1)?.realTimeMs ?? Infinity) < sinceMs;
      const next = found[limit]?.sequence ?? (isPastStart ? 0 : nextSequence);
      return {
        next: next ? String(next) : null,
        entries: found.slice(0, limit).map((entry) => ({
          ...entry,
          facts: entry.facts.map(([event, payload]) => ({ event, payload })),
          changes: entry.changes.map(([table, id, row]) => ({ table, id, row })),
        })),
      };
    },
  );
}
