import { Refusal } from '@applejack/core';
import { MAX_LEVEL, NeedDrained, NeedRestored } from '../contract.ts';
import type { Level, Needs } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Gauges } from './gauges.ts';
import { InvalidAmount, UnknownNeed } from './messages.ts';

export function createNeeds({ characters, events, needs, store }: Deps, gauges: Gauges): Needs {
  function levelsOf(characterId: string): Level[] {
    characters.require(characterId);
    return gauges.read(characterId);
  }

  function get(characterId: string, need: string): number {
    const level = needs.levelsOf(characterId).find((each) => each.need === need);
    if (!level) throw new Refusal(UnknownNeed({ need }));
    return level.value;
  }

  function shift(characterId: string, need: string, amount: number, sign: 1 | -1): void {
    if (!Number.isFinite(amount) || amount <= 0) throw new Refusal(InvalidAmount());
    const fact = sign > 0 ? NeedRestored : NeedDrained;
    store.transact(sign > 0 ? 'needs.restore' : 'needs.drain', () => {
      const before = get(characterId, need);
      const room = sign > 0 ? MAX_LEVEL - before : before;
      if (!room) return;
      gauges.set(characterId, need, Math.min(Math.max(before + sign * amount, 0), MAX_LEVEL));
      events.publish(fact, { characterId, need, amount: Math.min(amount, room) });
    });
  }

  return {
    levelsOf,
    get,
    restore(characterId, need, amount): void {
      shift(characterId, need, amount, 1);
    },
    drain(characterId, need, amount): void {
      shift(characterId, need, amount, -1);
    },
  };
}
