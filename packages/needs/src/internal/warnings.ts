import { STAMINA } from '../contract.ts';
import type { Level } from '../services.ts';
import type { Deps } from './deps.ts';
import { Exhausted, RunOut, RunningLow, needLabel } from './messages.ts';

const [FINE, LOW, OUT] = [0, 1, 2];

/** Tells a player once that a need is low, and once that it is out. It tells again only after a recovery. */
export interface Warnings {
  check(characterId: string, levels: readonly Level[]): void;
  forget(characterId: string): void;
}

export function createWarnings({ notices, settings, stamina, store }: Deps): Warnings {
  /** For those in the world, the stage that each need was last seen at. */
  const seen = new Map<string, Map<string, number>>();

  function hasWorsened(characterId: string, need: string, stage: number): boolean {
    const before = seen.get(characterId)?.get(need) ?? FINE;
    if (stage === before) return false;
    store.afterCommit(() => {
      seen.set(characterId, new Map(seen.get(characterId)).set(need, stage));
    });
    return stage > before;
  }

  return {
    check(characterId, levels): void {
      for (const { need, value } of levels) {
        const stage = value === 0 ? OUT : value <= (settings.kinds[need]?.lowAt ?? 0) ? LOW : FINE;
        if (!hasWorsened(characterId, need, stage)) continue;
        const news = stage === OUT ? RunOut : RunningLow;
        notices.toast({ characterId }, news({ need, label: needLabel(settings, need) }), 'warning');
      }
      if (hasWorsened(characterId, STAMINA, stamina.get(characterId).isExhausted ? OUT : FINE))
        notices.toast({ characterId }, Exhausted());
    },
    forget(characterId): void {
      seen.delete(characterId);
    },
  };
}
