import { t } from '../../../kit/language.ts';
import type { Address } from '../address.ts';
import type { Desk } from '../desk.ts';
import { toCsv } from './csv.ts';
import { actorOf, search, tell, type Findings } from './entries.ts';

const MOST_EXPORTED = 10_000;

function asCsv({ entries, names }: Findings): string {
  const rows = entries.map((entry) => [
    entry.sequence,
    new Date(entry.realTimeMs).toISOString(),
    actorOf(entry, names),
    entry.reason,
    entry.facts.map((fact) => tell(fact, entry, names).text).join('\n'),
    JSON.stringify(entry.facts),
    JSON.stringify(entry.changes),
  ]);
  return toCsv([['sequence', 'time', 'actor', 'command', 'summary', 'facts', 'changes'], ...rows]);
}

/** Has the browser save what the search finds, from the page that is shown back. */
export async function exportJournal(
  desk: Desk,
  address: Address,
  format: 'csv' | 'json',
): Promise<void> {
  const findings = await search(desk, address, MOST_EXPORTED);
  const text = format === 'csv' ? asCsv(findings) : JSON.stringify(findings.entries, null, 2);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = `journal.${format}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  const values = { count: findings.entries.length };
  desk.show(
    findings.next === null
      ? t('Entries exported: {count}.', values)
      : t('Entries exported: {count}. Narrow the search to get older ones.', values),
    'success',
  );
}
