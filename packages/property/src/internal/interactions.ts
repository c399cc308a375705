import type { Text } from '@applejack/core';
import { DoorDescribers, Interactions, doorLabel, type Action, type Door } from '@applejack/world';
import { BuyDoor, DoorView, LockDoor, PickLock, UnlockDoor } from '../contract.ts';
import type { Property } from '../services.ts';
import { mayUnlock } from './commands.ts';
import type { Deps } from './deps.ts';
import { hasLockpick } from './lockpicks.ts';
import {
  BuyLabel,
  BuyQuestion,
  ForSale,
  LockLabel,
  ManageLabel,
  NoKey,
  OwnedBy,
  PickLabel,
  PickQuestion,
  UnlockLabel,
} from './messages.ts';
import { createNames } from './names.ts';
import { createOwnership } from './ownership.ts';
import { createPrices } from './prices.ts';

/** Puts a price or a nameplate on each door, and offers what can be done with one in reach. */
export function offerDoors(deps: Deps): void {
  const { inventory, properties, registries, world } = deps;
  const names = createNames(deps);
  const { whyNotBuy } = createOwnership(deps);
  const { priceOf, taxOf } = createPrices(deps);

  function* actionsAt(characterId: string, target: Door): Generator<Action> {
    const [doorId, door] = [target.id, doorLabel(target)];
    const property = properties.get(doorId);
    if (!property) return;
    const input = { doorId };
    if (property.isForSale) {
      const terms = {
        amount: priceOf(characterId, property),
        tax: taxOf(characterId, property),
      };
      yield {
        label: BuyLabel(terms),
        ask: BuyQuestion({ door, ...terms }),
        command: BuyDoor,
        input,
        unavailable: whyNotBuy(characterId, property),
      };
    } else if (property.isLocked) {
      const unavailable = mayUnlock(world, properties, characterId, doorId) ? undefined : NoKey();
      if (unavailable && hasLockpick(inventory, characterId))
        yield { label: PickLabel(), command: PickLock, input, ask: PickQuestion({ door }) };
      yield { label: UnlockLabel(), command: UnlockDoor, input, unavailable };
    } else if (properties.hasAccess(characterId, doorId)) {
      yield { label: LockLabel(), command: LockDoor, input };
    }
    if (property.ownerId === characterId)
      yield { label: ManageLabel(), window: DoorView.name, input };
  }

  /** A bare name on a doorstep would pass for the name of whoever stands there. */
  function nameplateOf(property: Property): Text | undefined {
    const owner = names.ofOwner(property);
    return owner === undefined || property.ownerId === undefined ? owner : OwnedBy({ owner });
  }

  registries
    .open(Interactions)
    .add({ door: (characterId, door) => [...actionsAt(characterId, door)] });

  registries.open(DoorDescribers).add(({ id }, viewerId) => {
    const property = properties.get(id);
    if (!property) return undefined;
    const { isForSale, ownerId } = property;
    return {
      caption: isForSale ? ForSale({ amount: priceOf(viewerId, property) }) : nameplateOf(property),
      state: { isForSale, isOwn: ownerId === viewerId },
    };
  });
}
