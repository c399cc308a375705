import { CoreMessages, Refusal } from '../errors/refusal.ts';
import type { Runtime } from '../kernel/runtime.ts';
import type { Claim } from '../modules/claims.ts';
import type { Release, Scope } from '../modules/scope.ts';
import type { Json } from '../values/json.ts';
import { recall } from '../values/recall.ts';
import {
  PageRequest,
  type History,
  type HistoryLine,
  type HistoryPage,
  type OpenHistory,
} from './contract.ts';

type Filer = (payload: Json) => string[];

/** Topics are text columns in SQL, which hold neither NUL nor half of a surrogate pair. */
const STORABLE_KEY = /^[^\0\p{Surrogate}]{1,512}$/u;

/** Works out the topics that a fact is filed under. They are stored with it, so storage needs no module's code. */
export class Histories {
  readonly #runtime: Pick<Runtime, 'faults' | 'host' | 'journal'>;
  readonly #filers = new Map<string, readonly Claim<Filer>[]>();

  constructor(runtime: Pick<Runtime, 'faults' | 'host' | 'journal'>) {
    this.#runtime = runtime;
  }

  bind(scope: Scope): History {
    return {
      open: ({ name }): OpenHistory => {
        scope.assertOwnName('history', name);
        return {
          page: (key, request = {}) => this.#page(`${name} ${key}`, PageRequest.parse(request)),
          file: (event, keysOf): Release => {
            const topicOf = (key: string): string => {
              if (STORABLE_KEY.test(key)) return `${name} ${key}`;
              throw new Error(`A key of ${name} is 1 to 512 characters of valid text.`);
            };
            const filer = {
              scope,
              value: (payload: Json): string[] => keysOf(recall(payload)).map(topicOf),
            };
            const others = (): Claim<Filer>[] =>
              (this.#filers.get(event.name) ?? []).filter((each) => each !== filer);
            const release = scope.own('history', name, () =>
              this.#filers.set(event.name, others()),
            );
            this.#filers.set(event.name, [...others(), filer]);
            return release;
          },
        };
      },
    };
  }

  /** A filer that throws loses its own line, and does not stop the publisher. */
  topicsOf(event: string, payload: Json): string[] | undefined {
    let topics: string[] | undefined;
    for (const { scope, value: file } of this.#filers.get(event) ?? []) {
      try {
        topics = topics ? [...topics, ...file(payload)] : file(payload);
      } catch (error) {
        this.#runtime.faults.report(scope.id, `Filing ${event} in a history`, error);
      }
    }
    return topics?.length ? topics : undefined;
  }

  async #page(
    topic: string,
    { before, limit }: { before?: string; limit: number },
  ): Promise<HistoryPage> {
    const { host, journal } = this.#runtime;
    if (/[\0\p{Surrogate}]/u.test(topic)) return { lines: [], next: null };
    if (!(await journal.durable())) throw new Refusal(CoreMessages.unavailable());

    // One commit may have more lines than a page, so the cursor also counts facts within it.
    const [lastSequence = journal.sequence, endIndex = Infinity] =
      before?.split('.').map(Number) ?? [];
    const lines: HistoryLine[] = [];
    let cursor = '';
    for (const entry of await host.storage.readTopic(topic, lastSequence, limit + 2)) {
      const { sequence, worldTimeMs, realTimeMs, actor } = entry;
      for (const [index, [event, payload, topics]] of [...entry.facts.entries()].reverse()) {
        if (!topics?.includes(topic) || (sequence === lastSequence && index >= endIndex)) continue;
        if (lines.length === limit) return { lines, next: cursor };
        lines.push({ sequence, worldTimeMs, realTimeMs, actor, event, payload });
        cursor = `${sequence}.${index}`;
      }
    }
    return { lines, next: null };
  }
}
