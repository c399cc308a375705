import { defineTimer } from '@applejack/core';
import { z } from 'zod';
import { ItemsMoved } from '../contract.ts';
import type { Deps } from './deps.ts';
import { LitterNotice, LitterWarning } from './messages.ts';
import { StackRows } from './stacks.ts';
import type { Stock } from './stock.ts';

const MINUTE_MS = 60_000;
/** The last part of a pile's life, in which it is marked. */
const WARNING_SHARE = 0.2;
/** For a pile that was left with no deadline, whose owner was never told of one. */
const GRACE_MS = 24 * 60 * MINUTE_MS;

/** A pile has one deadline, by its container's id: first this one, and then the next. */
const Warn = defineTimer({
  name: 'inventory.litter-warning',
  payload: z.object({ pileId: z.string(), characterId: z.string().nullable() }),
});
export const ClearLitter = defineTimer({
  name: 'inventory.litter',
  payload: z.object({ pileId: z.string() }),
});

/** Clears a pile away some time after the last thing was added to it. Whoever added that is told twice. */
export function expireLitter(deps: Deps, { containers, ground }: Stock): void {
  const { clock, events, inventory, notices, store } = deps;
  const { litterMinutes: minutes } = deps.settings;
  const lifeMs = (minutes ?? 0) * MINUTE_MS;
  const warningMs = Math.ceil(lifeMs * WARNING_SHARE);

  function clearAfter(pileId: string, afterMs: number): void {
    clock.schedule(ClearLitter, { key: pileId, afterMs, payload: { pileId } });
  }

  function reprieve(pileId: string): void {
    clock.cancel(Warn, pileId);
    clock.cancel(ClearLitter, pileId);
  }

  clock.handle(Warn, ({ pileId, characterId }) => {
    if (minutes === null || !ground.has(pileId)) return;
    clearAfter(pileId, warningMs);
    if (characterId === null) return;
    const warning = LitterWarning({ minutes: Math.ceil(warningMs / MINUTE_MS) });
    notices.toast({ characterId }, warning, 'warning');
  });
  clock.handle(ClearLitter, ({ pileId }) => {
    if (minutes !== null && ground.has(pileId)) inventory.clear(pileId, ClearLitter.name);
  });

  events.subscribe(
    ItemsMoved,
    ({ from, to, by: characterId }) => {
      if (from?.startsWith('ground:') && !ground.has(from)) reprieve(from);
      const pile = to === null ? undefined : containers.outermost(to);
      if (minutes === null || pile?.kind !== 'ground') return;
      if (from !== null && containers.outermost(from)?.id === pile.id) return;
      const { id: pileId } = pile;
      reprieve(pileId);
      const afterMs = lifeMs - warningMs;
      clock.schedule(Warn, { key: pileId, afterMs, payload: { pileId, characterId } });
      if (characterId !== null) notices.toast({ characterId }, LitterNotice({ minutes }));
    },
    { delivery: 'atomic' },
  );

  clock.afterStart(() => {
    const pileIds = store.open(StackRows).keys('container').map(String);
    store.transact(ClearLitter.name, () => {
      for (const pileId of pileIds.filter((id) => ground.has(id))) {
        const dueMs = clock.dueAt(Warn, pileId) ?? clock.dueAt(ClearLitter, pileId);
        if (minutes === null) reprieve(pileId);
        else if (dueMs === undefined) clearAfter(pileId, Math.max(GRACE_MS, lifeMs));
      }
    });
  });
}
