import { Refusal, defineTable } from '@applejack/core';
import { GaitListeners, RunBans } from '@applejack/world';
import { z } from 'zod';
import { MAX_LEVEL, NeedDrained, NeedRestored, STAMINA } from '../contract.ts';
import type { Breath, Stamina } from '../services.ts';
import type { Deps } from './deps.ts';
import { InvalidAmount } from './messages.ts';

/** By character id. One who has never tired has no row. */
const Breaths = defineTable({
  name: 'needs.stamina',
  row: z.object({
    id: z.string(),
    atMs: z.number(),
    value: z.number(),
    perSecond: z.number(),
    isExhausted: z.boolean(),
  }),
});

const RESTED: Breath = { value: MAX_LEVEL, perSecond: 0, isExhausted: false };

export interface StaminaTracker {
  readonly service: Stamina;
  /** Makes the rate fit what the character is doing. It writes only if that is a change. */
  follow(characterId: string): void;
  remove(characterId: string): void;
  characterIds(): string[];
}

/** `isActive` says whether a character's needs are running. */
export function createStamina(
  deps: Deps,
  isActive: (characterId: string) => boolean,
): StaminaTracker {
  const { characters, clock, events, registries, store, world } = deps;
  const { stamina: settings } = deps.settings;
  const rows = store.open(Breaths);

  function shifted(before: Breath, amount: number): Breath {
    const value = Math.min(Math.max(before.value + amount, 0), MAX_LEVEL);
    const isExhausted = value === 0 || (before.isExhausted && value < settings.recoversAt);
    return { value, perSecond: before.perSecond, isExhausted };
  }

  function read(characterId: string): Breath {
    const row = rows.get(characterId);
    return row ? shifted(row, (row.perSecond * (clock.now() - row.atMs)) / 1000) : RESTED;
  }

  function rateOf(characterId: string): number {
    if (!isActive(characterId)) return 0;
    return world.gaitOf(characterId) === 'running'
      ? -settings.drainPerSecond
      : settings.restPerSecond;
  }

  function write(characterId: string, breath: Breath): void {
    const perSecond = rateOf(characterId);
    const row = rows.put({ ...breath, id: characterId, atMs: clock.now(), perSecond });
    // Views do not follow the time, so exhaustion and recovery have to be written when they happen.
    const writeAt = (value: number, change: Partial<Breath>): void => {
      clock.after(Math.ceil(Math.max(0, (value - row.value) / perSecond) * 1000), () => {
        if (rows.get(characterId) === row) write(characterId, { ...read(characterId), ...change });
      });
    };
    if (row.isExhausted && perSecond > 0) writeAt(settings.recoversAt, { isExhausted: false });
    if (!row.isExhausted && perSecond < 0) writeAt(0, { value: 0, isExhausted: true });
  }

  function follow(characterId: string): void {
    const row = rows.get(characterId);
    const rate = rateOf(characterId);
    if (row ? row.perSecond !== rate : rate < 0) write(characterId, read(characterId));
  }

  function get(characterId: string): Breath {
    characters.require(characterId);
    return read(characterId);
  }

  function shift(characterId: string, amount: number, sign: 1 | -1): void {
    if (!Number.isFinite(amount) || amount <= 0) throw new Refusal(InvalidAmount());
    store.transact('needs.stamina', () => {
      const before = get(characterId);
      const after = shifted(before, sign * amount);
      const moved = Math.abs(after.value - before.value);
      if (!moved) return;
      write(characterId, after);
      events.publish(sign > 0 ? NeedRestored : NeedDrained, {
        characterId,
        need: STAMINA,
        amount: moved,
      });
    });
  }

  registries.open(RunBans).add((characterId) => deps.stamina.get(characterId).isExhausted);
  registries.open(GaitListeners).add(follow);

  return {
    follow,
    characterIds: () => rows.all().map(({ id }) => id),
    remove(characterId): void {
      rows.delete(characterId);
    },
    service: {
      get,
      restore(characterId, amount): void {
        shift(characterId, amount, 1);
      },
      drain(characterId, amount): void {
        shift(characterId, amount, -1);
      },
    },
  };
}
