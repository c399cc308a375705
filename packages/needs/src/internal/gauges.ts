import { defineTable } from '@applejack/core';
import { z } from 'zod';
import { MAX_LEVEL } from '../contract.ts';
import type { Level } from '../services.ts';
import type { Deps } from './deps.ts';

/** By character id. The rate is stored, so that changing a setting does not rewrite the past. */
const Readings = defineTable({
  name: 'needs.readings',
  row: z.object({
    id: z.string(),
    atMs: z.number(),
    levels: z.array(z.object({ need: z.string(), value: z.number(), perSecond: z.number() })),
  }),
});

/** Levels as a value, a time and a rate. Its writes need a transaction. */
export interface Gauges {
  /** The level now of each need in the settings. */
  read(characterId: string): Level[];
  set(characterId: string, need: string, value: number): void;
  /** Starts or stops the decay. It writes only if that is a change. */
  setRunning(characterId: string, isRunning: boolean): void;
  remove(characterId: string): void;
  characterIds(): string[];
}

function after(elapsedMs: number, { need, value, perSecond }: Level): Level {
  return { need, value: Math.max(value + (perSecond * elapsedMs) / 1000, 0), perSecond };
}

export function createGauges(deps: Deps): Gauges {
  const { clock, store } = deps;
  const { kinds } = deps.settings;
  const readings = store.open(Readings);
  const entries = Object.entries(kinds);
  const fresh = entries.map(([need, { startsAt }]) => ({ need, value: startsAt, perSecond: 0 }));
  const rates = new Map(
    entries.map(([need, kind]) => [need, -MAX_LEVEL / (kind.emptiesInMinutes * 60)]),
  );

  function stored(characterId: string): Level[] {
    const row = readings.get(characterId);
    if (!row) return [];
    const elapsedMs = clock.now() - row.atMs;
    return row.levels.map((level) => after(elapsedMs, level));
  }

  function read(characterId: string): Level[] {
    const levels = stored(characterId);
    return fresh.map((start) => levels.find(({ need }) => need === start.need) ?? start);
  }

  function write(characterId: string, levels: readonly Level[]): void {
    // A need that has left the settings stands still, and comes back as it was.
    const inert = stored(characterId)
      .filter(({ need }) => !rates.has(need))
      .map((level) => ({ ...level, perSecond: 0 }));
    readings.put({ id: characterId, atMs: clock.now(), levels: [...levels, ...inert] });
  }

  return {
    read,
    characterIds: () => readings.all().map(({ id }) => id),

    set(characterId, need, value): void {
      write(
        characterId,
        read(characterId).map((level) => (level.need === need ? { ...level, value } : level)),
      );
    },

    setRunning(characterId, isRunning): void {
      const rateOf = (need: string): number => (isRunning ? (rates.get(need) ?? 0) : 0);
      const levels = readings.get(characterId)?.levels ?? [];
      const isAsWanted =
        levels.every(({ need, perSecond }) => perSecond === rateOf(need)) &&
        fresh.every(({ need }) => levels.some((level) => level.need === need));
      if (isAsWanted) return;
      write(
        characterId,
        read(characterId).map((level) => ({ ...level, perSecond: rateOf(level.need) })),
      );
    },

    remove(characterId): void {
      readings.delete(characterId);
    },
  };
}
