import { Characters, Conditions, Presence } from '@applejack/characters';
import {
  Clock,
  EventBus,
  Notices,
  Refusal,
  Registries,
  Store,
  defineTimer,
  type ServiceResolver,
} from '@applejack/core';
import { TICK_MS } from '@applejack/world';
import { z } from 'zod';
import { PaydayStarted } from '../contract.ts';
import { Payday, PaydayEntries } from '../services.ts';
import type { Settings } from './settings.ts';

/** Stored, so that a restart neither brings a payday forward nor puts it off. */
const PaydayDue = defineTimer({ name: 'jobs.payday', payload: z.null() });
const KEY = 'town';

export function createPayday(services: ServiceResolver, settings: Settings): Payday {
  const characters = services.getRequiredService(Characters);
  const clock = services.getRequiredService(Clock);
  const conditions = services.getRequiredService(Conditions);
  const entries = services.getRequiredService(Registries).open(PaydayEntries);
  const notices = services.getRequiredService(Notices);
  const store = services.getRequiredService(Store);

  return {
    nextAtMs: () => clock.dueAt(PaydayDue, KEY),
    runFor(characterId): void {
      characters.require(characterId);
      if (settings.unpaidConditions.some((name) => conditions.has(characterId, name))) return;
      entries.forEachIsolated((entry) => {
        try {
          store.transact('jobs.payday', () => {
            entry(characterId);
          });
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          notices.toast({ characterId }, error.phrase, 'warning');
        }
      });
    },
  };
}

/** Runs the town's paydays, a batch of characters each tick. */
export function keepPaydays(services: ServiceResolver, settings: Settings): void {
  const clock = services.getRequiredService(Clock);
  const events = services.getRequiredService(EventBus);
  const payday = services.getRequiredService(Payday);
  const presence = services.getRequiredService(Presence);
  const { paydayBatchSize: size } = settings;

  function payFrom(characterIds: readonly string[], start: number): void {
    // A timer for each character, so that one whose payday throws takes nobody else's with it.
    for (const characterId of characterIds.slice(start, start + size)) {
      clock.after(0, () => {
        if (presence.isOnline(characterId)) payday.runFor(characterId);
      });
    }
    if (start + size >= characterIds.length) return;
    clock.after(TICK_MS, () => {
      payFrom(characterIds, start + size);
    });
  }

  clock.handle(PaydayDue, () => {
    schedulePayday(services, settings);
    const characterIds = presence.onlineIds();
    payFrom(characterIds, 0);
    clock.after(0, () => {
      events.publish(PaydayStarted, { characterCount: characterIds.length });
    });
  });
}

/** Sets the next payday, unless one is due sooner already. */
export function schedulePayday(services: ServiceResolver, { paydaySeconds }: Settings): void {
  const clock = services.getRequiredService(Clock);
  const afterMs = paydaySeconds * 1000;
  if ((clock.dueAt(PaydayDue, KEY) ?? Infinity) <= clock.now() + afterMs) return;
  clock.schedule(PaydayDue, { key: KEY, afterMs, payload: null });
}
