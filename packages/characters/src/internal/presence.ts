import { CharacterLocators, Refusal, type Phrase } from '@applejack/core';
import {
  CharacterEntered,
  CharacterLeft,
  EnteringWorld,
  PlayerLeft,
  PlayerReturned,
} from '../contract.ts';
import { StayReasons, type Presence } from '../services.ts';
import type { Deps } from './deps.ts';
import { createIdleness } from './idleness.ts';
import { Away, StillInWorld } from './messages.ts';
import { Online, Selections, Unattended, WaitOver } from './presence-tables.ts';

export function createPresence(deps: Deps): Presence {
  const { characters, clock, events, presence, registries, settings, store } = deps;
  const selections = store.open(Selections);
  const online = store.open(Online);
  const unattended = store.open(Unattended);
  const reasons = registries.open(StayReasons);
  const idleness = createIdleness(deps);

  const isOnline = (characterId: string): boolean => online.get(characterId) !== undefined;
  const isAttended = (characterId: string): boolean =>
    isOnline(characterId) && !unattended.get(characterId);
  const isStaying = (characterId: string): boolean =>
    typeof unattended.get(characterId)?.untilMs === 'number';
  const selectedBy = (accountId: string): string | undefined =>
    selections.get(accountId)?.characterId;

  function selectionToChange(accountId: string): string | undefined {
    const characterId = selectedBy(accountId);
    if (characterId !== undefined || !characters.get(accountId)) return characterId;
    throw new TypeError(
      `"accountId" is ${accountId}, which is a character's id. Give its accountId.`,
    );
  }

  function whyStay(characterId: string): Phrase | undefined {
    let reason: Phrase | undefined;
    reasons.forEachIsolated((reasonOf) => (reason ??= reasonOf(characterId)));
    return reason;
  }

  function stopWaiting(characterId: string): void {
    if (unattended.delete(characterId)) clock.cancel(WaitOver, characterId);
  }

  function wait(characterId: string, afterMs: number, untilMs: number | null): void {
    const wasAttended = isAttended(characterId);
    unattended.put({ id: characterId, untilMs });
    clock.schedule(WaitOver, { key: characterId, afterMs, payload: characterId });
    if (wasAttended) events.publish(PlayerLeft, { characterId });
  }

  /** Keeps a character whose player has gone for one more spell, or lets it go. */
  function stayOrLeave(characterId: string): void {
    const untilMs =
      unattended.get(characterId)?.untilMs ?? clock.now() + settings.maxStaySeconds * 1000;
    const afterMs = Math.min(settings.staySeconds * 1000, untilMs - clock.now());
    if (afterMs > 0 && presence.whyStay(characterId)) {
      wait(characterId, afterMs, untilMs);
      idleness.set(characterId, true);
    } else presence.takeOut(characterId);
  }

  function resume(accountId: string): void {
    const characterId = selectionToChange(accountId);
    if (characterId === undefined || isAttended(characterId)) return;
    store.transact('characters.resume', () => {
      if (isOnline(characterId)) {
        // A client that reconnects by itself does not show that anyone is there.
        const isActivity = isStaying(characterId);
        stopWaiting(characterId);
        events.publish(PlayerReturned, { characterId });
        if (isActivity) idleness.wake(characterId);
        return;
      }
      events.propose(EnteringWorld, { characterId, accountId });
      online.put({ id: characterId });
      idleness.wake(characterId);
      events.publish(CharacterEntered, { characterId });
    });
  }

  function suspend(accountId: string): void {
    const characterId = selectionToChange(accountId);
    if (characterId === undefined || !isOnline(characterId) || isStaying(characterId)) return;
    store.transact('characters.suspend', () => stayOrLeave(characterId));
  }

  clock.handle(WaitOver, stayOrLeave);

  return {
    isOnline,
    isAttended,
    onlineIds: () => online.all().map(({ id }) => id),
    isIdle: (characterId) => !isOnline(characterId) || idleness.has(characterId),
    noteActivity: idleness.note,
    whyStay,
    selectedBy,
    resume,
    suspend,

    disconnect(accountId): void {
      const characterId = selectionToChange(accountId);
      if (characterId === undefined || !isAttended(characterId)) return;
      store.transact('characters.disconnect', () => {
        if (settings.reconnectSeconds) wait(characterId, settings.reconnectSeconds * 1000, null);
        else presence.suspend(accountId);
      });
    },

    takeOut(characterId): void {
      if (!isOnline(characterId)) return;
      store.transact('characters.suspend', () => {
        stopWaiting(characterId);
        idleness.forget(characterId);
        online.delete(characterId);
        events.publish(CharacterLeft, { characterId });
      });
    },

    select(characterId): void {
      const { accountId } = characters.require(characterId);
      if (deps.travellers.isAway(characterId)) throw new Refusal(Away());
      store.transact('characters.select', () => {
        if (selectedBy(accountId) !== characterId) {
          presence.suspend(accountId);
          const other = characters
            .ofAccount(accountId)
            .find(({ id }) => id !== characterId && isOnline(id));
          if (other) throw new Refusal(StillInWorld({ name: other.name }));
          selections.put({ id: accountId, characterId });
        }
        presence.resume(accountId);
      });
    },

    deselect(accountId): void {
      store.transact('characters.leave', () => {
        presence.suspend(accountId);
        selections.delete(accountId);
      });
    },
  };
}

export function locateCharacters({ presence, registries }: Deps): void {
  const locators = registries.open(CharacterLocators);
  locators.add(({ accountId }) => {
    const characterId = accountId === undefined ? undefined : presence.selectedBy(accountId);
    return characterId !== undefined && presence.isOnline(characterId) ? characterId : undefined;
  });
}

/** No connection outlives the server. */
export function takeEveryoneOut({ presence }: Deps): void {
  for (const id of presence.onlineIds()) presence.takeOut(id);
}
