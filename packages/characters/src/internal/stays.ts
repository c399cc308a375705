import { CharacterDamaged, LOGGED_OUT } from '../contract.ts';
import { ConditionSources, StayReasons } from '../services.ts';
import type { Deps } from './deps.ts';
import { LoggedOut, LoggedOutLabel, StaysDown, StaysFighting } from './messages.ts';
import { Unattended } from './presence-tables.ts';

/** Keeps the downed and those just in a fight in the world, and shows who has been left there. */
export function keepFromSlippingAway(deps: Deps): void {
  const { clock, conditions, events, registries, settings, store, views } = deps;
  const unattended = store.open(Unattended);
  const fightMs = settings.fightSeconds * 1000;
  const fightEndsAtMs = new Map<string, number>();
  const fights = views.signal();

  function endFight(characterId: string): void {
    const leftMs = (fightEndsAtMs.get(characterId) ?? 0) - clock.now();
    if (leftMs > 0) clock.after(leftMs, () => endFight(characterId));
    else if (fightEndsAtMs.delete(characterId)) fights.changed(characterId);
  }

  function noteBlow(characterId: string): void {
    const isNew = !fightEndsAtMs.has(characterId);
    fightEndsAtMs.set(characterId, clock.now() + fightMs);
    if (!isNew) return;
    fights.changed(characterId);
    endFight(characterId);
  }

  events.subscribe(CharacterDamaged, ({ characterId, by }) => {
    if (by !== null && by !== characterId) [characterId, by].forEach(noteBlow);
  });

  registries.open(StayReasons).add((characterId) => {
    if (conditions.has(characterId, 'downed')) return StaysDown();
    fights.read(characterId);
    return fightEndsAtMs.has(characterId) ? StaysFighting() : undefined;
  });

  registries.open(ConditionSources).add({
    name: LOGGED_OUT,
    label: LoggedOutLabel(),
    message: LoggedOut(),
    appliesTo: (characterId) => typeof unattended.get(characterId)?.untilMs === 'number',
  });
}
