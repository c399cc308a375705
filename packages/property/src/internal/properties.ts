import { Refusal } from '@applejack/core';
import { doorLabel } from '@applejack/world';
import {
  AccessChanged,
  ChangingAccess,
  ChangingPropertyLock,
  Keyholder,
  PropertyLockChanged,
} from '../contract.ts';
import type { Properties } from '../services.ts';
import { mayUnlock } from './commands.ts';
import type { Deps } from './deps.ts';
import { ownersOf, tellKeyholders } from './keyholders.ts';
import {
  Forced,
  KeyGiven,
  KeyTaken,
  OwnerHasKey,
  TooManyKeys,
  UnknownKeyholder,
  Unowned,
} from './messages.ts';
import { createNames } from './names.ts';
import { createOwnership } from './ownership.ts';
import { createRegister } from './register.ts';
import { Keys, Locks, keyId } from './tables.ts';

export function createProperties(deps: Deps): Properties {
  const { events, notices, properties, settings, store, world } = deps;
  const keys = store.open(Keys);
  const locks = store.open(Locks);
  const names = createNames(deps);

  const { whyNotBuy, erase, ...dealings } = createOwnership(deps);
  const { maxKeyholders: max } = settings;

  return {
    ...createRegister(deps),
    ...dealings,

    setAccess(doorId, keyholder, hasAccess): void {
      if (!Keyholder.safeParse(keyholder).success)
        throw new TypeError(
          '"keyholder" must be { kind, id }, where kind is character, job or group.',
        );
      const { id: propertyId, ownerId, doors } = properties.require(doorId);
      if (ownerId === undefined) throw new Refusal(Unowned());
      const characterId = keyholder.kind === 'character' ? keyholder.id : undefined;
      if (characterId === ownerId) throw new Refusal(OwnerHasKey());
      const id = keyId(propertyId, keyholder);
      if (hasAccess === (keys.get(id) !== undefined)) return;
      if (hasAccess && names.ofKeyholder(keyholder) === undefined)
        throw new Refusal(UnknownKeyholder({ id: keyholder.id }));
      if (hasAccess && keys.count('property', propertyId) >= max)
        throw new Refusal(TooManyKeys({ max }));

      const change = { propertyId, keyholder, hasAccess };
      store.transact('property.access', () => {
        events.propose(ChangingAccess, change);
        const news = (hasAccess ? KeyGiven : KeyTaken)({ door: doorLabel(doors[0]) });
        tellKeyholders(deps, { doorId, keyholders: [keyholder], news }, () => {
          if (hasAccess)
            keys.put({ id, propertyId, keyholder: { kind: keyholder.kind, id: keyholder.id } });
          else keys.delete(id);
        });
        events.publish(AccessChanged, change);
      });
    },

    setLocked(doorId, isLocked, { reason, by = null }): void {
      const property = properties.require(doorId);
      if (property.isLocked === isLocked) return;
      if (names.ofOwner(property) === undefined) throw new Refusal(Unowned());
      const change = { propertyId: property.id, doorId, isLocked, by, reason };
      store.transact(reason, () => {
        events.propose(ChangingPropertyLock, change);
        locks.put({ id: property.id, isLocked });
        events.publish(PropertyLockChanged, change);
        if (isLocked || by === null || mayUnlock(world, properties, by, doorId)) return;
        const news = Forced({ door: doorLabel(property.doors[0]) });
        notices.toast({ characterIds: ownersOf(deps, property) }, news, 'warning');
      });
    },
  };
}
