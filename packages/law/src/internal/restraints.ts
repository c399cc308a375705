import { ConditionSources, LookLayers, StayReasons } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { SpawnRules, SpeedLimits } from '@applejack/world';
import { RESTRAINED, Restrained, Restraining, Unrestrained, Unrestraining } from '../contract.ts';
import { Law } from '../services.ts';
import type { Deps } from './deps.ts';
import {
  AlreadyRestrained,
  NotRestrained,
  PutInRestraints,
  RestrainedLabel,
  RestraintsOff,
  StaysRestrained,
  YouAreRestrained,
} from './messages.ts';
import { millisecondsIn } from './settings.ts';
import { RestraintOver, Restraints } from './tables.ts';

const CONDITION_LAYER = 400;

/** The result stores restraints, which count down only if `isRunning`. */
export function createBind({
  clock,
  store,
}: Deps): (id: string, leftMs: number, isRunning: boolean) => void {
  const restraints = store.open(Restraints);

  return (id, leftMs, isRunning) => {
    restraints.put({ id, endsAtMs: clock.now() + leftMs, leftMs: isRunning ? null : leftMs });
    if (isRunning) clock.schedule(RestraintOver, { key: id, afterMs: leftMs, payload: id });
    else clock.cancel(RestraintOver, id);
  };
}

/** The result does nothing for a character that is not restrained. */
export function createUnbind(deps: Deps): (characterId: string, by?: string) => void {
  const { clock, events, notices, store } = deps;
  const restraints = store.open(Restraints);

  return (characterId, by) => {
    if (!restraints.delete(characterId)) return;
    clock.cancel(RestraintOver, characterId);
    events.publish(Unrestrained, { characterId, by: by ?? null });
    notices.toast({ characterId }, RestraintsOff());
  };
}

export function createRestraints(
  deps: Deps,
): Pick<Law, 'isRestrained' | 'restrain' | 'unrestrain'> {
  const { characters, events, notices, presence, settings, store, timedActions: actions } = deps;
  const restraints = store.open(Restraints);
  const bind = createBind(deps);
  const unbind = createUnbind(deps);

  return {
    isRestrained: (characterId) => restraints.get(characterId) !== undefined,

    restrain(characterId, by): void {
      characters.require(characterId);
      if (restraints.get(characterId)) throw new Refusal(AlreadyRestrained());
      const act = { characterId, by: by ?? null };
      store.transact('law.restrain', () => {
        events.propose(Restraining, act);
        bind(
          characterId,
          millisecondsIn(settings.restraintSeconds),
          presence.isAttended(characterId),
        );
        actions.interrupt(characterId, RESTRAINED);
        events.publish(Restrained, act);
        notices.toast({ characterId }, PutInRestraints(), 'warning');
      });
    },

    unrestrain(characterId, by): void {
      if (!restraints.get(characterId)) throw new Refusal(NotRestrained());
      store.transact('law.unrestrain', () => {
        events.propose(Unrestraining, { characterId, by: by ?? null });
        unbind(characterId, by);
      });
    },
  };
}

export function keepRestraints(deps: Deps): void {
  const { clock, law, registries, settings, world } = deps;
  const unbind = createUnbind(deps);

  registries.open(ConditionSources).add({
    name: RESTRAINED,
    label: RestrainedLabel(),
    message: YouAreRestrained(),
    appliesTo: (id) => law.isRestrained(id),
  });
  registries
    .open(SpeedLimits)
    .add((id) => (law.isRestrained(id) ? settings.restrainedMetresPerSecond : undefined));
  registries.open(StayReasons).add((id) => (law.isRestrained(id) ? StaysRestrained() : undefined));
  registries.open(LookLayers).add({
    order: CONDITION_LAYER,
    of: (id) => (law.isRestrained(id) ? { pose: 'cuffed' } : undefined),
  });
  // A respawn is no way out of an arrest.
  registries
    .open(SpawnRules)
    .add((id) => (law.isRestrained(id) ? world.positionOf(id) : undefined));
  clock.handle(RestraintOver, (characterId) => unbind(characterId));
}
