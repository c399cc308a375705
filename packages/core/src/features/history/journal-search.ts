import { JournalQuery } from '../../api/history.ts';
import type { Queries } from '../../api/queries.ts';
import type { StateParts } from '../../state/parts.ts';
import type { JournalScan, ScannedEntries, Storage } from '../../values/ports.ts';
import type { Privacy } from './privacy.ts';
import { redact, type Redacted } from './redaction.ts';

/** How text looks inside an entry's JSON. */
const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** JSON escapes control characters, so no entry has this. */
const IN_NO_ENTRY = '\u0001';

/**
 * Scans one stretch of the journal, in parts. Storage matches hidden text too, and where it stops
 * would give that away, so the stretch is the one that a search for nothing covers.
 */
async function* scanStretch(storage: Storage, scan: JournalScan): AsyncIterable<ScannedEntries> {
  if (!scan.texts.length && !scan.anyText) {
    yield await storage.scan(scan);
    return;
  }
  const { nextSequence } = await storage.scan({ ...scan, texts: [IN_NO_ENTRY] });
  let { lastSequence } = scan;
  do {
    const part = await storage.scan({ ...scan, lastSequence });
    yield { nextSequence, entries: part.entries.filter(({ sequence }) => sequence > nextSequence) };
    lastSequence = part.nextSequence;
  } while (lastSequence > nextSequence);
}

export function serveJournalSearch(
  queries: Queries,
  { host, journal }: Pick<StateParts, 'host' | 'journal'>,
  privacy: Privacy,
): void {
  queries.handle(JournalQuery, async ({ actor, input }) => {
    const { before, limit, mentioning, reason, sinceMs = -Infinity, untilMs } = input;
    const reader = input.includePrivate ? actor : undefined;
    await journal.durable();
    const texts = [mentioning, reason].flatMap((text) => (text === undefined ? [] : inJson(text)));
    const anyText = input.mentioningAny?.map(inJson);
    const lastSequence = before === undefined ? journal.sequence : Math.floor(Number(before));
    const mentions = (json: string): boolean =>
      (mentioning === undefined || json.includes(inJson(mentioning))) &&
      (anyText?.some((text) => json.includes(text)) ?? true);
    const isByText = mentioning !== undefined || anyText !== undefined;
    const matches = ({ searchable }: Redacted): boolean =>
      searchable.realTimeMs <= (untilMs ?? Infinity) &&
      (reason === undefined || searchable.reason === reason) &&
      (!isByText || mentions(JSON.stringify(searchable)));

    const found: Redacted[] = [];
    let next = 0;
    for await (const part of scanStretch(host.storage, { lastSequence, texts, anyText, untilMs })) {
      const matching = part.entries
        .flatMap((entry) => redact(entry, privacy, reader) ?? [])
        .filter(matches);
      found.push(...matching.filter(({ shown }) => shown.realTimeMs >= sinceMs));
      const isPastStart = (matching.at(-1)?.shown.realTimeMs ?? Infinity) < sinceMs;
      next = found[limit]?.shown.sequence ?? (isPastStart ? 0 : part.nextSequence);
      if (found.length > limit || isPastStart) break;
    }

    const page = found.slice(0, limit);
    const revealed = page.flatMap(({ shown, revealsPrivate }) =>
      revealsPrivate ? shown.sequence : [],
    );
    // A search that finds nothing also tells something about what was said.
    if (reader && (revealed.length || isByText)) await privacy.record(reader, revealed);
    return { next: next ? String(next) : null, entries: page.map(({ shown }) => shown) };
  });
}
