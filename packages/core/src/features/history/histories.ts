import {
  PageRequest,
  type History,
  type HistoryLine,
  type HistoryPage,
  type OpenHistory,
} from '../../api/history.ts';
import type { Claim } from '../../runtime/claims.ts';
import type { Scope } from '../../runtime/scope.ts';
import type { StateParts } from '../../state/parts.ts';
import type { Actor } from '../../values/actor.ts';
import type { Json } from '../../values/json.ts';
import type { JournalFact } from '../../values/ports.ts';
import { CoreMessages, Refusal } from '../../values/refusal.ts';
import type { Release } from '../../values/release.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import type { Privacy } from './privacy.ts';

type TopicRule = (payload: Json) => string[];

interface StoredFact {
  readonly fact: JournalFact;
  readonly line: HistoryLine;
}

/** Topics are text columns in SQL, which hold neither NUL nor half of a surrogate pair. */
const STORABLE_KEY = /^[^\0\p{Surrogate}]{1,512}$/u;

type Parts = Pick<StateParts, 'faults' | 'host' | 'journal'>;

/** Works out the topics that a fact is filed under. They are stored with it, so storage needs no module's code. */
export class Histories {
  readonly #parts: Parts;
  readonly #privacy: Privacy;
  readonly #topicRules = new Map<string, readonly Claim<TopicRule>[]>();

  constructor(parts: Parts, privacy: Privacy) {
    this.#parts = parts;
    this.#privacy = privacy;
  }

  bind(scope: Scope): History {
    return {
      open: ({ name }): OpenHistory => {
        scope.assertOwnName('history', name);
        return {
          page: (key, request = {}, reader) =>
            this.#page(scope, `${name} ${key}`, PageRequest.parse(request), reader),
          file: (event, keysOf): Release => {
            const topicOf = (key: string): string => {
              if (STORABLE_KEY.test(key)) return `${name} ${key}`;
              throw new Error(`A key of ${name} is 1 to 512 characters of valid text.`);
            };
            const rule = {
              scope,
              value: (payload: Json): string[] => keysOf(uncheckedCast(payload)).map(topicOf),
            };
            const others = (): Claim<TopicRule>[] =>
              (this.#topicRules.get(event.name) ?? []).filter((each) => each !== rule);
            const release = scope.own('history', name, () =>
              this.#topicRules.set(event.name, others()),
            );
            this.#topicRules.set(event.name, [...others(), rule]);
            return release;
          },
        };
      },
    };
  }

  /** A rule that throws loses its own line, and does not stop the publisher. */
  topicsOf(event: string, payload: Json): string[] | undefined {
    let topics = this.#privacy.marksOf(event, payload);
    for (const { scope, value: file } of this.#topicRules.get(event) ?? []) {
      try {
        topics = [...topics, ...file(payload)];
      } catch (error) {
        this.#parts.faults.report(scope.id, `Filing ${event} in a history`, error);
      }
    }
    return topics.length ? topics : undefined;
  }

  async #page(
    scope: Scope,
    topic: string,
    { before, limit }: { before?: string; limit: number },
    reader: Actor | undefined,
  ): Promise<HistoryPage> {
    const { facts, next } = await this.#read(topic, before, limit);
    const lines: HistoryLine[] = [];
    const revealed = new Set<number>();
    for (const { line, fact } of facts) {
      // A module knows who its own facts are for, as when it shows players their own messages.
      const isOwn = !reader && !scope.isHost && scope.isOwnName(line.event);
      const access = isOwn ? 'public' : this.#privacy.accessTo(fact, reader);
      if (access === 'granted') revealed.add(line.sequence);
      if (access !== 'denied') lines.push(line);
    }
    if (reader && revealed.size) await this.#privacy.record(reader, [...revealed]);
    return { lines, next };
  }

  async #read(
    topic: string,
    before: string | undefined,
    limit: number,
  ): Promise<{ facts: StoredFact[]; next: string | null }> {
    const { host, journal } = this.#parts;
    if (/[\0\p{Surrogate}]/u.test(topic)) return { facts: [], next: null };

    // One commit may have more lines than a page, so the cursor also counts facts within it.
    const [lastSequence = journal.sequence, endIndex = Infinity] =
      before?.split('.').map(Number) ?? [];
    if (!(await journal.durable())) throw new Refusal(CoreMessages.unavailable());
    const facts: StoredFact[] = [];
    let cursor = '';
    for (const entry of await host.storage.readTopic(topic, lastSequence, limit + 2)) {
      const { sequence, worldTimeMs, realTimeMs, actor } = entry;
      for (const [index, fact] of [...entry.facts.entries()].reverse()) {
        const [event, payload, topics] = fact;
        if (!topics?.includes(topic) || (sequence === lastSequence && index >= endIndex)) continue;
        if (facts.length === limit) return { facts, next: cursor };
        cursor = `${sequence}.${index}`;
        const line = { sequence, worldTimeMs, realTimeMs, actor, event, payload, cursor };
        facts.push({ fact, line });
      }
    }
    return { facts, next: null };
  }
}
