import { CharacterDeleted, Characters, ConditionSources } from '@applejack/characters';
import {
  Clock,
  EventBus,
  Notices,
  Refusal,
  Registries,
  Store,
  type ServiceResolver,
} from '@applejack/core';
import { SpeedLimits, TimedActions } from '@applejack/world';
import { RESTRAINED, Restrained, Restraining, Unrestrained, Unrestraining } from '../contract.ts';
import { Law } from '../services.ts';
import { AlreadyRestrained, NotRestrained, PutInRestraints, YouAreRestrained } from './messages.ts';
import { millisecondsIn, type Settings } from './settings.ts';
import { RestraintOver, Restraints } from './tables.ts';

/** The result does nothing for a character that is not restrained. */
export function createUnbind(
  services: ServiceResolver,
): (characterId: string, by?: string) => void {
  const clock = services.getRequiredService(Clock);
  const events = services.getRequiredService(EventBus);
  const restraints = services.getRequiredService(Store).open(Restraints);

  return (characterId, by) => {
    if (!restraints.delete(characterId)) return;
    clock.cancel(RestraintOver, characterId);
    events.publish(Unrestrained, { characterId, by: by ?? null });
  };
}

export function createRestraints(
  services: ServiceResolver,
  settings: Settings,
): Pick<Law, 'isRestrained' | 'restrain' | 'unrestrain'> {
  const actions = services.getRequiredService(TimedActions);
  const characters = services.getRequiredService(Characters);
  const clock = services.getRequiredService(Clock);
  const events = services.getRequiredService(EventBus);
  const notices = services.getRequiredService(Notices);
  const store = services.getRequiredService(Store);
  const restraints = store.open(Restraints);
  const unbind = createUnbind(services);

  return {
    isRestrained: (characterId) => restraints.get(characterId) !== undefined,

    restrain(characterId, by): void {
      characters.require(characterId);
      if (restraints.get(characterId)) throw new Refusal(AlreadyRestrained());
      const act = { characterId, by: by ?? null };
      store.transact('law.restrain', () => {
        events.propose(Restraining, act);
        const afterMs = millisecondsIn(settings.restraintSeconds);
        restraints.put({ id: characterId, endsAtMs: clock.now() + afterMs });
        clock.schedule(RestraintOver, { key: characterId, afterMs, payload: characterId });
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

export function keepRestraints(services: ServiceResolver, settings: Settings): void {
  const law = services.getRequiredService(Law);
  const registries = services.getRequiredService(Registries);
  const unbind = createUnbind(services);

  registries.open(ConditionSources).add({
    name: RESTRAINED,
    message: YouAreRestrained(),
    appliesTo: (id) => law.isRestrained(id),
  });
  registries
    .open(SpeedLimits)
    .add((id) => (law.isRestrained(id) ? settings.restrainedMetresPerSecond : undefined));
  services.getRequiredService(Clock).handle(RestraintOver, (characterId) => unbind(characterId));
  services
    .getRequiredService(EventBus)
    .subscribe(CharacterDeleted, ({ characterId }) => unbind(characterId), { delivery: 'atomic' });
}
