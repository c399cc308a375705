import type { StateParts } from '../../state/parts.ts';
import { BloomFilter, hashKey } from '../../values/bloom-filter.ts';

/** Periods are of world time, so a wrong real clock cannot end one early. */
const PERIOD_MS = 6 * 3_600_000;
/** The present period, and a day's worth before it. */
const KEPT_PERIODS = 5;
/** The boot waits for this many. The rest are read while the town is served. */
const TOPICS_AT_BOOT = 100_000;

/** Letters and digits only, so that every database sorts a period's topics together. */
const prefixOf = (period: number): string => `receipts${String(period).padStart(7, '0')}`;

export type IndexParts = Pick<StateParts, 'core' | 'faults' | 'host' | 'journal' | 'transactions'>;

/** Knows, in two bytes a receipt, under which topics of the journal one may be. */
export class ReceiptIndex {
  readonly #parts: IndexParts;
  readonly #filters = new Map<number, BloomFilter>();
  #isLoaded = false;

  constructor(parts: IndexParts) {
    this.#parts = parts;
  }

  get period(): number {
    return Math.floor(this.#parts.transactions.now() / PERIOD_MS);
  }

  /** Notes a receipt, and gives the topic to file it under. */
  add(id: string): string {
    const { period } = this;
    this.#filterOf(period).add(hashKey(id));
    return `${prefixOf(period)} ${id}`;
  }

  /** Newest first. It is nearly always empty for a key that is new. */
  topicsOf(id: string): string[] {
    const hash = hashKey(id);
    return this.#keptPeriods()
      .filter((period) => !this.#isLoaded || this.#filters.get(period)?.mayHave(hash))
      .map((period) => `${prefixOf(period)} ${id}`);
  }

  /** Resolves once it has all that is stored, or enough of it for the boot to go on. */
  load(): Promise<void> {
    return new Promise((resolve) => {
      const { core, faults, journal } = this.#parts;
      this.#read(resolve)
        .catch(
          (error: unknown) => journal.isEnded || faults.report(core.id, 'Reading receipts', error),
        )
        .then(() => resolve(), resolve);
    });
  }

  async #read(onEnough: () => void): Promise<void> {
    const { host, journal } = this.#parts;
    let count = 0;
    for (const period of this.#keptPeriods()) {
      const prefix = prefixOf(period);
      for await (const topics of host.storage.listTopics(prefix, prefixOf(period + 1))) {
        if (journal.isEnded) return;
        for (const topic of topics)
          this.#filterOf(period).add(hashKey(topic.slice(prefix.length + 1)));
        if ((count += topics.length) >= TOPICS_AT_BOOT) onEnough();
      }
    }
    this.#isLoaded = true;
  }

  #keptPeriods(): number[] {
    const periods: number[] = [];
    for (let each = this.period; each >= 0 && periods.length < KEPT_PERIODS; each--)
      periods.push(each);
    return periods;
  }

  #filterOf(period: number): BloomFilter {
    const known = this.#filters.get(period);
    if (known) return known;
    for (const old of this.#filters.keys())
      if (old <= period - KEPT_PERIODS) this.#filters.delete(old);
    const filter = new BloomFilter();
    this.#filters.set(period, filter);
    return filter;
  }
}
