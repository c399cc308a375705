import {
  PrivateFacts,
  defineHistory,
  defineTable,
  type EventDefinition,
  type HistoryLine,
  type Json,
} from '@applejack/core';
import { z } from 'zod';
import type { Deps } from '../deps.ts';

const KEY = 'webhook';
const [PAGE_SIZE, MAX_PAGES] = [200, 50];

const Logged = defineHistory('discord.logged');
/** One row: the last fact that Discord took. */
const Progress = defineTable({
  name: 'discord.progress',
  row: z.object({ id: z.string(), cursor: z.string(), sequence: z.int(), realTimeMs: z.number() }),
});

/** The facts that have yet to be posted. They wait in the journal, in one order and with their actors. */
export interface Backlog {
  /** Oldest first, and only what is on disk. `isCut` if there were too many, and older ones are left out. */
  read(): Promise<{ lines: HistoryLine[]; isCut: boolean }>;
  /** Takes this fact, and all before it, off the backlog. */
  markSent(line: HistoryLine): void;
}

/** Files the facts of these names from now on, and calls `onFact` after each. */
export function openBacklog(deps: Deps, names: readonly string[], onFact: () => void): Backlog {
  const { events, history, registries, store } = deps;
  const [logged, progress] = [history.open(Logged), store.open(Progress)];
  const privateFacts = registries.open(PrivateFacts);

  for (const name of new Set(names)) {
    // By name alone, so that it does not matter whether or when the fact's plugin starts.
    const event: EventDefinition<z.ZodType<Json>> = {
      name,
      schema: z.json(),
      isCancellable: false,
    };
    // `page` hides private facts anyway. Filing them would let them crowd out the others.
    logged.file(event, (fact) =>
      privateFacts.all().some((rule) => rule.event === name && rule.isPrivate(fact)) ? [] : [KEY],
    );
    events.subscribe(event, onFact);
  }

  function wasSent({ cursor, sequence, realTimeMs }: HistoryLine): boolean {
    const last = progress.get(KEY);
    if (!last) return false;
    // A world that moves to a new journal counts its entries afresh, so the time has to agree too.
    return realTimeMs <= last.realTimeMs && (cursor === last.cursor || sequence < last.sequence);
  }

  return {
    async read(): ReturnType<Backlog['read']> {
      const newestFirst: HistoryLine[] = [];
      let before: string | undefined;
      for (let count = 0; count < MAX_PAGES; count++) {
        const { lines, next } = await logged.page(KEY, { before, limit: PAGE_SIZE });
        const end = lines.findIndex(wasSent);
        newestFirst.push(...(end < 0 ? lines : lines.slice(0, end)));
        if (end >= 0 || next === null) return { lines: newestFirst.reverse(), isCut: false };
        before = next;
      }
      return { lines: newestFirst.reverse(), isCut: true };
    },

    markSent({ cursor, sequence, realTimeMs }): void {
      store.transact('discord.posted', () =>
        progress.put({ id: KEY, cursor, sequence, realTimeMs }),
      );
    },
  };
}
