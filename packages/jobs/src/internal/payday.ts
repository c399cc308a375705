import { Notices, Refusal, Store, defineTimer } from '@applejack/core';
import { TICK_MS } from '@applejack/world';
import { z } from 'zod';
import { PaydayStarted } from '../contract.ts';
import { Payday, PaydayEntries } from '../services.ts';
import type { Deps } from './deps.ts';
import { PaydayMissed } from './messages.ts';
import { createPaySalary } from './salary.ts';
import { OwedPaydays, TurnDue } from './tables.ts';

/** Stored, so that a restart neither brings a payday forward nor puts it off. */
const PaydayDue = defineTimer({ name: 'jobs.payday', payload: z.null() });
/** Apart from `PaydayDue`, so that a subscriber's refusal cannot end the paydays. */
const AnnouncementDue = defineTimer({ name: 'jobs.payday-announcement', payload: z.int() });
const KEY = 'town';

/** Undoes a step that the game refuses, and tells the player. Anything else is thrown on. */
function attempt(
  { notices, store }: { notices: Notices; store: Store },
  characterId: string,
  step: (characterId: string) => void,
): void {
  try {
    store.transact('jobs.payday', () => {
      step(characterId);
    });
  } catch (error) {
    if (!(error instanceof Refusal) || error.isTemporary) throw error;
    notices.toast({ characterId }, error.phrase, 'warning');
  }
}

export function createPayday(deps: Deps): Payday {
  const { characters, clock, conditions, notices, registries, settings, store } = deps;
  const entries = registries.open(PaydayEntries);

  const paySalary = createPaySalary(deps);

  function runEntries(characterId: string): void {
    const temporary: Refusal[] = [];
    entries.forEachIsolated((entry) => {
      try {
        attempt({ notices, store }, characterId, entry);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        temporary.push(error);
      }
    });
    if (temporary[0]) throw temporary[0];
  }

  return {
    nextAtMs: () => clock.dueAt(PaydayDue, KEY),

    runFor(characterId): void {
      characters.require(characterId);
      if (settings.unpaidConditions.some((name) => conditions.has(characterId, name))) return;
      // One transaction, so that a retry repeats no step that had succeeded.
      store.transact('jobs.payday', () => {
        attempt({ notices, store }, characterId, paySalary);
        runEntries(characterId);
      });
    },
  };
}

/** Runs the town's paydays, a batch of characters each tick. */
export function keepPaydays(deps: Deps): void {
  const { clock, events, notices, payday, presence, settings, store } = deps;
  const owed = store.open(OwedPaydays);

  function owe(characterId: string, count: number, afterMs: number): void {
    owed.put({ id: characterId, count });
    clock.schedule(TurnDue, { key: characterId, afterMs, payload: characterId });
  }

  clock.handle(PaydayDue, () => {
    schedulePayday(deps);
    const onlineIds = presence.onlineIds();
    const characterIds = onlineIds.filter((id) => !presence.isIdle(id));
    const idleIds = onlineIds.filter((id) => presence.isIdle(id));
    if (idleIds.length) notices.toast({ characterIds: idleIds }, PaydayMissed(), 'warning');
    for (const [index, characterId] of characterIds.entries()) {
      const afterMs = Math.floor(index / settings.paydayBatchSize) * TICK_MS;
      owe(characterId, (owed.get(characterId)?.count ?? 0) + 1, afterMs);
    }
    clock.schedule(AnnouncementDue, { key: KEY, afterMs: 0, payload: characterIds.length });
  });

  clock.handle(AnnouncementDue, (characterCount) => {
    events.publish(PaydayStarted, { characterCount });
  });

  // The kernel retries a timer whose handler throws a bug or a temporary refusal.
  clock.handle(TurnDue, (characterId) => {
    const count = owed.get(characterId)?.count ?? 0;
    if (count > 1) owe(characterId, count - 1, TICK_MS);
    else owed.delete(characterId);
    attempt({ notices, store }, characterId, () => {
      payday.runFor(characterId);
    });
  });
}

/** Sets the next payday, unless one is due sooner already. */
export function schedulePayday(deps: Deps): void {
  const { clock } = deps;
  const { paydaySeconds } = deps.settings;
  const afterMs = paydaySeconds * 1000;
  if ((clock.dueAt(PaydayDue, KEY) ?? Infinity) <= clock.now() + afterMs) return;
  clock.schedule(PaydayDue, { key: KEY, afterMs, payload: null });
}
