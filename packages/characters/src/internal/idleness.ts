import { CommandGates } from '@applejack/core';
import { IdleChanged } from '../contract.ts';
import { PassiveCommands } from '../services.ts';
import type { Deps } from './deps.ts';
import { Idlers } from './presence-tables.ts';

const SWEEP_MS = 5_000;

interface Idleness {
  has(characterId: string): boolean;
  set(characterId: string, isIdle: boolean): void;
  /** Notes activity as a part of the running transaction. */
  wake(characterId: string): void;
  /** Notes activity once the running transaction, if any, commits. */
  readonly note: (characterId: string) => void;
  forget(characterId: string): void;
}

/** The time of the last activity is kept in memory, so only a change between idle and active is written. */
export function createIdleness(deps: Deps): Idleness {
  const { clock, events, presence, registries, settings, store } = deps;
  const idlers = store.open(Idlers);
  const passive = registries.open(PassiveCommands);
  const activeAtMs = new Map<string, number>();

  const has = (characterId: string): boolean => idlers.get(characterId) !== undefined;

  function set(characterId: string, isIdle: boolean): void {
    if (has(characterId) === isIdle) return;
    store.transact('characters.idle', () => {
      if (isIdle) idlers.put({ id: characterId });
      else idlers.delete(characterId);
      events.publish(IdleChanged, { characterId, isIdle });
    });
  }

  function wake(characterId: string): void {
    if (!presence.isAttended(characterId)) return;
    set(characterId, false);
    store.afterCommit(() => void activeAtMs.set(characterId, clock.now()));
  }

  // Waking comes before the handler, which then sees whether a slot was lost meanwhile.
  registries.open(CommandGates).add(({ characterId }, { name }) => {
    if (characterId !== undefined && !passive.all().some((each) => each.name === name))
      wake(characterId);
  });

  const { idleSeconds } = settings;
  if (idleSeconds !== null)
    clock.every(SWEEP_MS, () => {
      const sinceMs = clock.now() - idleSeconds * 1000;
      for (const [characterId, atMs] of activeAtMs) {
        if (atMs > sinceMs || has(characterId)) continue;
        // Each has its own transaction, so that one subscriber's failure keeps nobody else active.
        store.afterCommit(() => {
          if (activeAtMs.get(characterId) === atMs) set(characterId, true);
        });
      }
    });

  return {
    has,
    set,
    wake,
    note(characterId): void {
      if (has(characterId)) store.afterCommit(() => wake(characterId));
      else if (activeAtMs.has(characterId)) activeAtMs.set(characterId, clock.now());
    },
    forget(characterId): void {
      idlers.delete(characterId);
      store.afterCommit(() => void activeAtMs.delete(characterId));
    },
  };
}
